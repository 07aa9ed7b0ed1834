#include "page/view/relevance.h"

/* More text than this in a box that fills the screen is an article, not something to click. */
enum { LONGEST_LABEL = 200 };

static bool role_in(const json_t *fact, const char *const *roles)
{
    return g_strv_contains(roles, json_get_text(fact, "role"));
}

bool relevance_is_cell(const json_t *fact)
{
    return role_in(fact,
                   (const char *const[]){"cell", "gridcell", "columnheader", "rowheader", NULL});
}

typedef struct {
    int controls, clickables, delegated;
    bool is_panel;     /* it holds a dialog or a text field */
    size_t loose_text; /* bytes outside all of those */
} Contents;

static void take_stock(const json_t *fact, Contents *contents)
{
    size_t i;
    json_t *kid;
    json_array_foreach (json_object_get(fact, "kids"), i, kid) {
        const char *text = json_string_value(kid) ?: json_get_string(kid, "pre");
        contents->is_panel |= role_in(
            kid, (const char *const[]){"dialog", "alertdialog", "textbox", "combobox", NULL});
        if (text)

            contents->loose_text += strlen(text + strspn(text, " \t\r\n"));
        else if (role_is_control(json_get_text(kid, "role")))
            contents->controls++;
        else if (json_member_is(kid, "click", "delegated"))
            contents->delegated++;
        else if (json_get_string(kid, "click"))
            contents->clickables++;
        else
            take_stock(kid, contents);
    }
}

bool relevance_is_clickable(const json_t *fact, const Line *parent)
{
    if (!json_get_string(fact, "click"))
        return false;
    if (json_get_string(fact, "shape"))
        return true;
    Contents contents = {0};
    take_stock(fact, &contents);
    int inner = contents.controls + contents.clickables + contents.delegated;
    bool in_dialog = parent && parent->bindings->len &&
                     g_str_has_suffix(g_array_index(parent->bindings, Binding, 0).role, "dialog");
    if (!json_get_string(fact, "role") &&
        (contents.is_panel || (in_dialog && contents.controls > 1)))
        return false;
    if (json_get_bool(fact, "large", false) && contents.loose_text > LONGEST_LABEL)
        return false;
    if (!inner)

        return !json_member_is(fact, "click", "delegated") || contents.loose_text ||
               !json_get_bool(fact, "block", false);
    return contents.loose_text && contents.delegated < 2 && inner <= 8;
}

bool relevance_as_container(const json_t *fact)
{
    static const char *const always[] = {"alert",   "alertdialog", "dialog",     "grid",
                                         "menu",    "menubar",     "radiogroup", "tablist",
                                         "tooltip", "tree",        "treegrid",   NULL};
    static const char *const when_named[] = {"form",       "group",    "list",    "log",
                                             "navigation", "region",   "search",  "status",
                                             "table",      "tabpanel", "toolbar", NULL};
    return role_in(fact, always) || (role_in(fact, when_named) && json_get_string(fact, "name")) ||
           json_get_string(fact, "rowcount");
}

bool relevance_stands_alone(const json_t *fact)
{
    static const char *const roles[] = {"audio", "canvas",      "heading", "iframe",
                                        "meter", "progressbar", "video",   NULL};
    if (json_member_is(fact, "role", "heading"))
        return json_get_string(fact, "name");
    return role_is_control(json_get_text(fact, "role")) || role_in(fact, roles) ||
           json_object_get(fact, "scroll") || json_object_get(fact, "run") ||
           json_get_bool(fact, "active", false) ||
           (json_member_is(fact, "role", "img") &&
            (json_get_string(fact, "name") || json_get_string(fact, "label") ||
             json_get_string(fact, "clues")));
}
