#include "page/input/stored_secrets.h"

#include "page/input/form.h"
#include "page/loading.h"
#include "page/network/routes.h"
#include "store/secret_file.h"

void stored_secrets_note_script(Page *page)
{
    page->scripted = loading_now(page).commits + 1;
}

static bool check_unwatched(Page *page, GError **error)
{
    if (page->scripted == loading_now(page).commits + 1)
        return error_set(
            error, E_POLICY_DENIED,
            "your script has run in this page, and could read the secret; reload the page first");
    json_auto_t *routes = routes_list(page);
    for (size_t i = 0; i < json_array_size(routes); i++)
        if (json_object_get(json_array_get(routes, i), "status"))
            return error_set(error, E_POLICY_DENIED,
                             "this tab has mocks, which could read the secret; use a new tab");
    return true;
}

static bool check_origin(Action *action, const char *name, const char *origin, GError **error)
{
    json_auto_t *here = action_ask(action, "readOrigin", NULL, error);
    return here &&
           (g_strcmp0(json_string_value(here), origin) == 0 ||
            error_set(error, E_POLICY_DENIED,
                      "secret %s is for %s only, and %s is in a frame of %.200s; check the "
                      "address, and tell the user",
                      name, origin, action->target->label, json_string_value(here) ?: "no origin"));
}

static bool verify(Action *action, const char *value, GError **error)
{
    json_auto_t *read = action_read_back(action, "readValue", NULL, NULL);
    bool kept = read && form_compare(value, json_get_text(read, "value")) != FILL_LOST;
    json_object_set_new(action->result, "verified", json_boolean(kept));
    if (!read)
        g_string_append(action->headline, "; the field then left the page");
    return kept || !read ||
           error_set(error, E_EXPECTATION_FAILED,
                     "%s did not keep the secret; hand over to the user", action->target->label);
}

bool stored_secrets_fill(Action *action, const char *name, GError **error)
{
    json_auto_t *secret = secret_file_find(action->page->settings->state_dir, name, error);
    if (!secret || !check_origin(action, name, json_get_text(secret, "origin"), error) ||
        !check_unwatched(action->page, error) || !form_prefer_field(action, error) ||
        !action_arm(action, action->target->document, TYPING_TIMER_MS, error))
        return false;
    json_auto_t *focus = form_focus_field(action, error);
    if (!focus)
        return false;
    const char *value = json_get_text(secret, "value");
    action->input = INPUT_UNKNOWN;
    json_auto_t *outcome =
        action_ask(action, "enterSecret", json_pack("{s:s}", "value", value), error);
    if (!outcome)
        return false;
    action->input =
        g_strcmp0(json_string_value(outcome), "entered") == 0 ? INPUT_ARRIVED : INPUT_NONE;
    if (g_strcmp0(json_string_value(outcome), "unfit") == 0)
        return error_set(error, E_BAD_ARG,
                         "%s is no plain text field, so it cannot take a secret; name one that is",
                         action->target->label);
    if (action->input == INPUT_NONE)
        return error_set(error, E_CLICK_INTERCEPTED,
                         "%s does not keep the focus; hand over to the user",
                         action->target->label);
    g_string_printf(action->headline, "filled %s with secret %s", action->target->label, name);
    action->mute_target = action->has_effect = true;
    return action_settle(action, error) && verify(action, value, error);
}

static json_t *values_for(json_t *secrets, const char *origin)
{
    json_t *values = json_array(), *secret;
    const char *name;
    json_object_foreach (secrets, name, secret)
        if (json_member_is(secret, "origin", origin ?: ""))
            json_array_append(values, json_object_get(secret, "value"));
    return values;
}

/* Calls `method` in each document whose origin has secrets, and returns those documents. `*any`
 * says whether one answered true. A frame that does not answer fails it, as it might show one. */
static GPtrArray *ask_holders(Page *page, const char *method, bool *any, Deadline deadline,
                              GError **error)
{
    json_auto_t *secrets = secret_file_read(page->settings->state_dir, error);
    g_autoptr(GPtrArray) documents = !secrets ? NULL
                                     : json_object_size(secrets)
                                         ? document_all(page, deadline, error)
                                         : g_ptr_array_new();
    g_autoptr(GPtrArray) asked = documents ? g_ptr_array_new() : NULL;
    for (guint i = 0; documents && i < documents->len; i++) {
        g_autoptr(GError) cause = NULL;
        json_auto_t *origin =
            document_call(page, documents->pdata[i], "readOrigin", NULL, deadline, &cause);
        json_auto_t *values = values_for(secrets, json_string_value(origin));
        if (json_array_size(values)) {
            g_ptr_array_add(asked, documents->pdata[i]);
            json_auto_t *answer =
                document_read(page, documents->pdata[i], method,
                              json_pack("{s:O}", "values", values), deadline, &cause);
            *any |= json_is_true(answer);
        }
        if (cause && error_code(cause) != E_STALE_TARGET) {
            stored_secrets_unmask(g_steal_pointer(&asked));
            error_pass(error, g_steal_pointer(&cause));
            return NULL;
        }
    }
    return g_steal_pointer(&asked);
}

bool stored_secrets_check_unfocused(Page *page, Deadline deadline, GError **error)
{
    bool held = false;
    g_autoptr(GPtrArray) asked = ask_holders(page, "focusHoldsSecret", &held, deadline, error);
    return asked && (!held || error_set(error, E_POLICY_DENIED,
                                        "the field holds a secret, so it takes only Enter, Tab and "
                                        "Escape; use fill to replace its text"));
}

bool stored_secrets_check_absent(Page *page, const char *what, Deadline deadline, GError **error)
{
    bool held = false;
    g_autoptr(GPtrArray) asked = ask_holders(page, "holdsSecret", &held, deadline, error);
    return asked && (!held || error_set(error, E_POLICY_DENIED,
                                        "this page holds a secret, so %s is refused until it is "
                                        "left or reloaded; use the view, or a screenshot",
                                        what));
}

GPtrArray *stored_secrets_mask(Page *page, Deadline deadline, GError **error)
{
    bool unused = false;
    return ask_holders(page, "drawMasks", &unused, deadline, error);
}

void stored_secrets_unmask(GPtrArray *documents)
{
    for (guint i = 0; i < documents->len; i++)
        document_send(documents->pdata[i], "removeMasks", NULL);
    g_ptr_array_unref(documents);
}
