#include "tools/browser/tab_list.h"

#include "base/text.h"
#include "dispatch/call.h"
#include "policy/redact.h"
#include "task/lane_tabs.h"

enum { TITLE_SHOWN_MAX = 80, OTHERS_SHOWN_MAX = 40 };

void tab_list_append(Call *call, const json_t *tab)
{
    g_autofree char *title = redact_text(json_get_text(tab, "title"));
    g_string_append_printf(call->text, "%s ", json_get_text(tab, "targetId"));
    text_quote_cut(call->text, title, TITLE_SHOWN_MAX);
    g_string_append_c(call->text, ' ');
    call_append_url(call, json_get_text(tab, "url"));
}

static const char *holder_of(const json_t *tab)
{
    if (json_get_bool(tab, "owned", false))
        return "yours";
    if (json_get_bool(tab, "borrowed", false))
        return "borrowed";
    return json_get_string(tab, "task") ? "another task's" : "the user's";
}

bool tab_list_report(Call *call, Browser *browser, GError **error)
{
    json_auto_t *list = lane_tabs_list(call->lane, browser, call->settings, call->deadline, error);
    if (!list)
        return false;
    json_object_update(call->value, list);

    const char *current = json_get_text(json_object_get(list, "current"), "targetId");
    json_t *tabs = json_object_get(list, "tabs"), *tab;
    size_t i, others = 0;
    json_array_foreach (tabs, i, tab) {
        bool held = json_get_bool(tab, "owned", false) || json_get_bool(tab, "borrowed", false);
        if (!held && ++others > OTHERS_SHOWN_MAX)
            continue;
        tab_list_append(call, tab);
        g_string_append_printf(call->text, " (%s%s)\n", holder_of(tab),
                               json_member_is(tab, "targetId", current) ? ", current" : "");
    }
    if (others > OTHERS_SHOWN_MAX)
        g_string_append_printf(call->text, "and %zu more that are not yours\n",
                               others - OTHERS_SHOWN_MAX);
    if (!json_array_size(tabs))
        g_string_append(call->text, "no tabs\n");
    return true;
}
