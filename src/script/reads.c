/* The steps that read a page for a script. */
#include "base/text.h"
#include "dispatch/call.h"
#include "dispatch/registry.h"
#include "harvest/harvest.h"
#include "page/extract/script.h"
#include "page/locate/locator.h"
#include "page/network/network.h"
#include "page/report/report.h"
#include "page/report/settle.h"
#include "policy/redact.h"
#include "script/request.h"

enum { RESPONSES_READ = 200, PART_TOKENS = 4000 };

static const char *selector_of(const ScriptRequest *request)
{
    return json_get_filled(request->args, "selector");
}

static Target *resolve(Call *call, const ScriptRequest *request, GError **error)
{
    TargetQuery query = {.selector = selector_of(request), .grace = call_grace(call)};
    return target_resolve(call->page, query, call_patience(call), call->deadline, error);
}

/* The probe's answer for all that `selector` matches now, as Playwright has it. Takes `wanted`. */
static json_t *locate(Call *call, const char *selector, json_t *wanted, Document **document,
                      GError **error)
{
    json_auto_t *held = wanted;
    g_autoptr(GError) cause = NULL;
    /* The first try may only find out that a frame has moved on. */
    for (int tries = 0; tries < 2 && (!cause || error_code(cause) == E_STALE_TARGET); tries++) {
        g_clear_error(&cause);
        g_auto(Locator) locator = {0};
        json_t *found =
            locator_open(&locator, call->page, selector ?: "", call->deadline, &cause)
                ? locator_read(&locator, call->page, json_copy(held), call->deadline, &cause)
                : NULL;
        *document = locator.document;
        if (found)
            return found;
    }
    error_pass(error, g_steal_pointer(&cause));
    return NULL;
}

/* The same, but that there is nothing is not said of a page that has yet to come to rest. */
static json_t *locate_all(Call *call, const ScriptRequest *request, json_t *wanted,
                          Document **document, GError **error)
{
    json_auto_t *held = wanted;
    for (;;) {
        json_t *found = locate(call, selector_of(request), json_incref(held), document, error);
        /* A wait asks again by itself. */
        if (!found || json_get_int(found, "total", 0) ||
            json_object_get(request->args, "asShown") ||
            !settle_await_more(call->page, call->deadline))
            return found;
        json_decref(found);
    }
}

/* The same for the one element that an action would take, which is waited for. */
static json_t *locate_one(Call *call, const ScriptRequest *request, json_t *wanted,
                          Document **document, GError **error)
{
    json_auto_t *held = wanted;
    json_object_set(held, "one", json_true());
    json_auto_t *found = locate(call, selector_of(request), json_incref(held), document, error);
    for (Deadline limit = call_grace(call); found && json_get_int(found, "total", 0) != 1;) {
        g_autoptr(Target) target = resolve(call, request, error);
        g_autofree char *pin = target ? locator_pin(target->document, target->binding.id) : NULL;
        json_decref(found);
        found = pin ? locate(call, pin, json_incref(held), document, error) : NULL;
        if (found && !json_get_int(found, "total", 0) &&
            !deadline_check(limit, "the element", error))
            return NULL;
    }
    if (!json_get_string(found, "unfit"))
        return json_incref(found);
    error_set(error, E_BAD_ARG, "the element %s", json_get_text(found, "unfit"));
    return NULL;
}

static json_t *box_on_screen(Call *call, Document *document, const json_t *box, GError **error)
{
    Mapping mapping;
    Point start = {json_get_number(box, "x", 0), json_get_number(box, "y", 0)};
    Point end = {start.x + json_get_number(box, "width", 0),
                 start.y + json_get_number(box, "height", 0)};
    if (!document_mapping(call->page, document, &mapping, call->deadline, error))
        return NULL;
    start = mapping_apply(mapping, start);
    end = mapping_apply(mapping, end);
    return json_pack("{s:f,s:f,s:f,s:f}", "x", start.x, "y", start.y, "width", end.x - start.x,
                     "height", end.y - start.y);
}

/* What the script gets for a value that the probe has read. */
static json_t *finish_value(Call *call, const ScriptRequest *request, const json_t *found,
                            size_t index, Document *document, GError **error)
{
    json_t *value = json_array_get(json_object_get(found, "values"), index);
    const char *read = json_get_text(request->args, "read"), *text = json_string_value(value);
    if (g_str_equal(read, "node")) {
        g_autofree char *pin = locator_pin(document, (int)json_integer_value(value));
        return json_string(pin);
    }
    if (g_str_equal(read, "box") && json_is_object(value) && document->parent)
        return box_on_screen(call, document, value, error);
    bool is_value = g_str_equal(read, "value") ||
                    !g_ascii_strcasecmp(json_get_text(request->args, "name"), "value");
    if (text && is_value && json_get_string(found, "field") &&
        redact_is_secret_item(json_get_text(found, "field"), text))
        return json_string("[hidden]");
    g_autofree char *url = text && g_str_equal(read, "attribute") ? page_url(call->page) : NULL;
    if (url)
        links_note(request->script->links, text, url);
    return json_incref(value ?: json_null());
}

static json_t *read_elements(Call *call, const ScriptRequest *request, GError **error)
{
    const char *read = json_get_text(request->args, "read");
    if (!text_has_word("node innerText textContent innerHTML outerHTML attribute value checked "
                       "enabled editable box",
                       read)) {
        error_set(error, E_BAD_ARG, "that cannot be read of an element; use evaluate");
        return NULL;
    }
    bool is_one = json_member_is(request->args, "what", "one");
    json_t *wanted =
        json_pack("{s:s,s:s}", "read", read, "name", json_get_text(request->args, "name"));
    Document *document;
    json_auto_t *found = is_one ? locate_one(call, request, wanted, &document, error)
                                : locate_all(call, request, wanted, &document, error);
    if (!found || is_one)
        return found ? finish_value(call, request, found, 0, document, error) : NULL;
    json_auto_t *values = json_array();
    for (size_t i = 0; i < json_array_size(json_object_get(found, "values")); i++)
        if (json_array_append_new(values, finish_value(call, request, found, i, document, error)) <
            0)
            return NULL;
    return json_incref(values);
}

static json_t *read_count(Call *call, const ScriptRequest *request, GError **error)
{
    Document *document;
    json_auto_t *found = locate_all(call, request, json_object(), &document, error);
    return json_incref(json_object_get(found, "total"));
}

/* "visible", "hidden" or "absent". With `asShown`, what an action would find counts too. */
static json_t *read_presence(Call *call, const ScriptRequest *request, GError **error)
{
    Document *document;
    json_auto_t *found =
        locate_all(call, request, json_pack("{s:s}", "read", "visible"), &document, error);
    if (found && !json_get_int(found, "total", 0) &&
        json_get_bool(request->args, "asShown", false)) {
        g_autoptr(Target) target =
            target_resolve(call->page, (TargetQuery){.selector = selector_of(request), .place = 1},
                           deadline_in(0, NULL), call->deadline, NULL);
        g_autofree char *pin = target ? locator_pin(target->document, target->binding.id) : NULL;
        if (pin) {
            json_decref(found);
            found = locate(call, pin, json_pack("{s:s}", "read", "visible"), &document, error);
        }
    }
    size_t i;
    json_t *is_visible;
    json_array_foreach (json_object_get(found, "values"), i, is_visible)
        if (json_is_true(is_visible))
            return json_string("visible");
    return found ? json_string(json_get_int(found, "total", 0) ? "hidden" : "absent") : NULL;
}

static json_t *read_view(Call *call, const ScriptRequest *request, GError **error)
{
    g_autoptr(Target) root = selector_of(request) ? resolve(call, request, error) : NULL;
    if (selector_of(request) && !root)
        return NULL;
    bool whole = json_member_is(request->args, "scope", "page");
    LookOptions options = root ? (LookOptions){root->document, root->binding.id, .whole = true}
                               : (LookOptions){.whole = whole, .changes = !whole};
    Paging paging = view_default_paging(call->page);
    int asked = CLAMP(json_get_int(request->args, "maxTokens", 0), 0, PART_TOKENS);
    paging.max_tokens = asked ?: root || whole ? PART_TOKENS : paging.max_tokens;
    paging.spare_tokens = asked ? 0 : paging.spare_tokens;
    g_autoptr(View) view = view_take_paged(call->page, options, paging, call->deadline, error);
    if (!view)
        return NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    view_render(call->page, view, paging, NULL, text);
    /* The first line of a part only names the page. */
    if (root)
        return json_text(text->str + MIN(strcspn(text->str, "\n") + 1, text->len));
    if (whole)
        return json_text(text->str);
    report_remember_page(call->page, g_steal_pointer(&view));
    replace_string(&request->script->view, redact_text(text->str));
    replace_string(&request->script->view_tab, g_strdup(page_target_id(call->page)));
    return json_text(text->str);
}

static json_t *read_summary(Call *call, G_GNUC_UNUSED const ScriptRequest *request, GError **error)
{
    return page_summary(call->page, call->deadline, error);
}

static json_t *read_url(Call *call, const ScriptRequest *request, G_GNUC_UNUSED GError **error)
{
    g_autofree char *url = page_url(call->page);
    links_note(request->script->links, url, url);
    return json_text(url);
}

/* With `url`, the last responses from there, with their bodies. */
static json_t *read_responses(Call *call, const ScriptRequest *request,
                              G_GNUC_UNUSED GError **error)
{
    const char *url = json_get_filled(request->args, "url");
    return network_events(
        call->page, (NetworkQuery){url, url ? 10 : RESPONSES_READ, .with_bodies = url != NULL},
        call->deadline);
}

static bool read_page(Call *call, GError **error)
{
    static const struct {
        const char *what;
        json_t *(*read)(Call *call, const ScriptRequest *request, GError **error);
        bool asks_page;
    } readers[] = {
        {"one", read_elements, true},
        {"all", read_elements, true},
        {"count", read_count, true},
        {"presence", read_presence, true},
        {"view", read_view, true},
        {"summary", read_summary, true},
        {"url", read_url},
        {"responses", read_responses},
    };
    ScriptRequest *request = call->step->data;
    for (size_t i = 0; i < G_N_ELEMENTS(readers); i++) {
        if (!json_member_is(request->args, "what", readers[i].what))
            continue;
        json_auto_t *value = !readers[i].asks_page || page_check_usable(call->page, error)
                                 ? readers[i].read(call, request, error)
                                 : NULL;
        /* The script could write a secret in a form that the reply's redaction would not know. */
        request->value = value ? redact_json(value) : NULL;
        if (value && readers[i].read == read_view)
            script_note_own_lines(request->script, json_string_value(request->value));
        return value != NULL;
    }
    return error_set(error, E_BAD_ARG, "that cannot be read of a page; use evaluate");
}

static bool evaluate(Call *call, GError **error)
{
    ScriptRequest *request = call->step->data;
    PageScript script = {json_get_text(request->args, "expression"),
                         .whole = request->script->code};
    json_t *wanted = selector_of(request) ? json_pack("{s:s}", "read", "node") : NULL;
    json_auto_t *found = !wanted ? json_object()
                         : json_get_bool(request->args, "all", false)
                             ? locate_all(call, request, wanted, &script.document, error)
                             : locate_one(call, request, wanted, &script.document, error);
    call->acted = ACTED_NO;
    if (!found)
        return false;
    script.elements = json_object_get(found, "values");
    call->acted = ACTED_UNKNOWN;
    g_autoptr(GError) cause = NULL;
    bool done = script_evaluate_and_settle(call->page, script, &request->value, &request->changed,
                                           call->text, call->deadline, &cause);
    /* A dialog that it has opened is its result. */
    if (!done && error_code(cause) != E_DIALOG_OPEN)
        return error_pass(error, g_steal_pointer(&cause));
    request->changed |= !done;
    call->acted = request->changed ? ACTED_YES : ACTED_UNSTATED;
    if (request->changed)
        g_string_prepend(call->text, "ran a function in the page");
    return true;
}

static bool collect_rows(Call *call, GError **error)
{
    ScriptRequest *request = call->step->data;
    request->value = harvest_collect(call, error);
    request->changed = json_get_int(call->value, "pages", 0) > 1;
    return request->value != NULL;
}

static const Param params[] = {{"targetId", PARAM_STRING},    {"selector", PARAM_STRING},
                               {"next", PARAM_STRING},        {"maxRows", PARAM_NUMBER},
                               {"consequence", PARAM_STRING}, {0}};

const Tool script_read_row = {
    "browser_run",       "Read from the page",
    .params = params,    .flags = TOOL_NEEDS_TAB | TOOL_OBSERVES | TOOL_OWN_DIALOGS,
    .timeout_ms = 65000, .run = read_page};

const Tool script_evaluate_row = {
    "browser_run",       "Run a script",        .params = params, .flags = TOOL_NEEDS_TAB,
    .timeout_ms = 65000, .writes = tool_always, .run = evaluate};

const Tool script_rows_row = {
    "browser_run",           "Collect the rows",       .params = params,   .flags = TOOL_NEEDS_TAB,
    .timeout_ms = 5 * 60000, .only_looks = tool_never, .run = collect_rows};
