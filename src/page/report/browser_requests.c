#include "page/report/browser_requests.h"

#include "base/text.h"

static const struct {
    const char *kind, *before, *after;
    const char *after_for_users; /* where the user's own browser needs other advice; or NULL */
} requests[] = {
    {"application", "the page asked to open another application, with ",
     "; that was stopped, so look for a way on in the page, or hand over"},
    {"print", "the page asked to print",
     "; no print window was opened, and browser_pdf saves the page"},
    {"passkey", "the page asked for a passkey",
     ", and the browser's prompt was dismissed; sign in another way, hand over, or add a virtual "
     "one with browser_context passkey",
     ", and the browser's prompt was dismissed; sign in another way, or hand over"},
    {"permission", "the page asked for the permission ",
     ", which it lacks; browser_context grant gives it", ", which only the user can give"},
    {"copied", "the page copied ", ""},
};

static bool append_one(const json_t *asked, bool is_users, GString *out)
{
    for (size_t i = 0; i < G_N_ELEMENTS(requests); i++) {
        if (!json_member_is(asked, "kind", requests[i].kind))
            continue;
        g_string_append_printf(out, "\n%s", requests[i].before);
        if (g_str_has_suffix(requests[i].before, " "))
            text_quote_cut(out, json_get_text(asked, "detail"), 300);
        g_string_append(out, (is_users ? requests[i].after_for_users : NULL) ?: requests[i].after);
        return true;
    }
    return false;
}

guint browser_requests_append(const View *view, bool is_users, GString *out)
{
    guint count = 0;
    size_t i, j;
    json_t *changes, *asked;
    json_array_foreach (json_object_get(view->facts, "allChanges"), i, changes)
        json_array_foreach (json_object_get(changes, "asked"), j, asked)
            count += append_one(asked, is_users, out);
    return count;
}
