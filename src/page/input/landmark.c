#include "page/input/landmark.h"

#include "base/text.h"
#include "page/view/search.h"

enum { MOST_MATCHES = 500, MOST_CANDIDATES = 8 };

void landmark_note(Page *page, const Target *target, Deadline deadline)
{
    json_decref(page->landmark);
    page->landmark = document_call(page, target->document, "readLandmark", target_options(target),
                                   deadline, NULL);
}

json_t *landmark_take(Page *page)
{
    return g_steal_pointer(&page->landmark);
}

bool landmark_focus_may_be_secret(Page *page, Deadline deadline)
{
    json_auto_t *answer = document_call_main(page, NULL, "focusMayBeSecret", NULL, deadline, NULL);
    return !json_is_false(answer);
}

bool landmark_holds_words(const char *text, const char *words)
{
    for (const char *at = text; *words && (at = strstr(at, words)); at++)
        if ((at == text || !g_ascii_isalnum(at[-1])) && !g_ascii_isalnum(at[strlen(words)]))
            return true;
    return false;
}

static bool fits(Page *page, const json_t *match, const json_t *landmark, Deadline deadline)
{
    Document *document = document_find(page, json_get_int(match, "document", 0));
    json_auto_t *found =
        document ? document_call(
                       page, document, "readLandmark",
                       json_pack("{s:i,s:b}", "id", json_get_int(match, "id", 0), "always", true),
                       deadline, NULL)
                 : NULL;
    const char *context = json_get_string(landmark, "context"),
               *within = json_get_string(landmark, "within");
    return found && g_str_equal(json_get_text(found, "name"), json_get_text(landmark, "name")) &&
           g_str_equal(json_get_text(found, "role"), json_get_text(landmark, "role")) &&
           (!context || json_member_is(found, "context", context)) &&
           (!within || landmark_holds_words(json_get_text(found, "context"), within));
}

/* Of twins, one that is out of a person's reach, as behind a dialog, is not the one. */
static json_t *keep_fitting(Page *page, const json_t *matches, const json_t *landmark,
                            Deadline deadline)
{
    json_auto_t *fitting = json_array();
    json_auto_t *clear = json_array();
    size_t i;
    json_t *match;
    json_array_foreach (matches, i, match) {
        if (!fits(page, match, landmark, deadline))
            continue;
        json_array_append(fitting, match);
        if (!json_get_bool(match, "covered", false))
            json_array_append(clear, match);
    }
    return json_incref(json_array_size(clear) == 1 ? clear : fitting);
}

static void refuse(Page *page, const json_t *landmark, const json_t *fitting, const json_t *named,
                   Deadline deadline, GError **error)
{
    g_autoptr(GString) message =
        g_string_new(json_array_size(fitting) ? "several elements are " : "nothing is ");
    g_string_append_printf(message, "the %.40s ", json_get_string(landmark, "role") ?: "text");
    text_quote(message, json_get_text(landmark, "name"));
    const char *near = json_get_string(landmark, "context") ?: json_get_string(landmark, "within");
    if (near)
        text_quote(g_string_append(message, " near "), near);
    json_auto_t *kin = json_array_size(named) || !json_get_string(landmark, "role")
                           ? NULL
                           : search_find(page,
                                         (Query){.role = json_get_string(landmark, "role"),
                                                 .limit = MOST_CANDIDATES},
                                         deadline, NULL);
    const json_t *candidates = json_array_size(fitting) ? fitting
                               : kin                    ? json_object_get(kin, "matches")
                                                        : named;
    g_string_append_printf(message, "; record the flow again or edit its file%s",
                           json_array_size(candidates) ? ". The candidates:" : "");
    for (size_t i = 0; i < MIN(json_array_size(candidates), MOST_CANDIDATES); i++)
        search_describe(page, json_array_get(candidates, i), g_string_append_c(message, '\n'));
    error_set(error, E_FLOW_MISMATCH, "%s", message->str);
}

Target *landmark_find(Page *page, const json_t *landmark, Deadline patience, Deadline deadline,
                      GError **error)
{
    g_autofree char *name = g_strdup(json_get_text(landmark, "name"));
    if (g_str_has_suffix(name, "…"))
        name[strlen(name) - strlen("…")] = '\0';
    Query query = {*name ? name : NULL, json_get_string(landmark, "role"), .limit = MOST_MATCHES,
                   .precise = true};
    for (;;) {
        json_auto_t *found = search_find(page, query, deadline, error);
        if (!found)
            return NULL;
        const json_t *matches = json_object_get(found, "matches");
        json_auto_t *fitting = keep_fitting(page, matches, landmark, deadline);
        const json_t *only = json_array_size(fitting) == 1 ? json_array_get(fitting, 0) : NULL;
        Document *document = only ? document_find(page, json_get_int(only, "document", 0)) : NULL;
        if (document)
            return target_from_fact(page, document, only);
        if (!deadline_left_ms(patience)) {
            refuse(page, landmark, fitting, matches, deadline, error);
            return NULL;
        }
        json_decref(document_call_main(page, NULL, "nextChange", json_pack("{s:i}", "waitMs", 200),
                                       deadline, NULL));
    }
}

json_t *landmark_texts(Page *page)
{
    json_t *texts = json_object();
    for (guint i = 0; page->seen && i < page->seen->lines->len; i++) {
        const Line *line = page->seen->lines->pdata[i];
        const Binding *first =
            line->bindings->len ? &g_array_index(line->bindings, Binding, 0) : NULL;
        json_auto_t *text =
            line->flags & LINE_TEXT ? json_loads(line->text, JSON_DECODE_ANY, NULL) : NULL;
        if (json_is_string(text))
            json_object_set_new(texts, json_string_value(text), json_true());
        else if (first && g_strv_contains((const char *const[]){"heading", "status", "alert", NULL},
                                          first->role))
            json_object_set_new(texts, first->name, json_true());
    }
    return texts;
}
