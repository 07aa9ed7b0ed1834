#include "page/input/landmark.h"

#include "base/text.h"
#include "page/view/search.h"

enum { MOST_CANDIDATES = 8 };

char *landmark_note(Page *page, const Target *target, Deadline deadline)
{
    json_decref(page->landmark);
    page->landmark = document_call(page, target->document, "readLandmark", target_options(target),
                                   deadline, NULL);
    return g_strdup(json_get_filled(page->landmark, "context"));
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

static bool fits(Page *page, const json_t *match, const void *data, Deadline deadline)
{
    const json_t *landmark = data;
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

/* `cause` is what the resolver said. */
static void refuse(Page *page, TargetQuery query, const GError *cause, Deadline deadline,
                   GError **error)
{
    const json_t *landmark = query.data;
    bool is_tie = error_code(cause) == E_BAD_ARG;
    g_autoptr(GString) message = g_string_new(is_tie ? "several elements are " : "nothing is ");
    g_string_append_printf(message, "the %.40s ", query.role ?: "text");
    text_quote(message, json_get_text(landmark, "name"));
    const char *near = json_get_string(landmark, "context") ?: json_get_string(landmark, "within");
    if (near)
        text_quote(g_string_append(message, " near "), near);
    g_autoptr(GString) candidates = g_string_new(is_tie ? strchr(cause->message, '\n') : NULL);
    Query kin = {query.name, query.role, .limit = MOST_CANDIDATES, .precise = true};
    for (int tries = query.role ? 2 : 1; tries && !candidates->len; tries--, kin.name = NULL) {
        json_auto_t *found = search_find(page, kin, deadline, NULL);
        size_t i;
        json_t *match;
        json_array_foreach (json_object_get(found, "matches"), i, match)
            search_describe(page, match, g_string_append_c(candidates, '\n'));
    }
    error_set(error, E_FLOW_MISMATCH, "%s; record the flow again or edit its file%s%s",
              message->str, candidates->len ? ". The candidates:" : "", candidates->str);
}

Target *landmark_find(Page *page, const json_t *landmark, Deadline patience, Deadline deadline,
                      GError **error)
{
    g_autofree char *name = g_strdup(json_get_text(landmark, "name"));
    if (g_str_has_suffix(name, "…"))
        name[strlen(name) - strlen("…")] = '\0';
    TargetQuery query = {.name = *name ? name : NULL,
                         .role = json_get_string(landmark, "role"),
                         .fits = fits,
                         .data = landmark};
    g_autoptr(GError) cause = NULL;
    Target *target = target_resolve(page, query, patience, deadline, &cause);
    if (error_code(cause) == E_BAD_ARG || error_code(cause) == E_ELEMENT_NOT_FOUND)
        refuse(page, query, cause, deadline, error);
    else if (cause)
        error_pass(error, g_steal_pointer(&cause));
    return target;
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
