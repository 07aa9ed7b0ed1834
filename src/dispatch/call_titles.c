#include "dispatch/call_titles.h"

#include <string.h>

#include "dispatch/registry.h"

/* In the order that a person would rather read them. */
static const struct {
    const char *param, *words;
} targets[] = {
    {"name", "\"{name}\""},
    {"ref", "{ref}"},
    {"selector", "{selector}"},
    {"x", "at {x}, {y}"},
};

static void add(json_t *list, const Tool *tool, const char *choice, const char *title)
{
    json_t *when = json_object();
    if (choice)
        json_object_set_new(when, tool_param(tool, "action") ? "action" : "mode",
                            json_string(choice));
    json_array_append_new(list, json_pack("{s:o, s:s}", "when", when, "title", title));
}

static void add_for_each_target(json_t *list, const Tool *tool, const CallTitle *row)
{
    for (size_t i = 0; i < G_N_ELEMENTS(targets); i++) {
        g_autoptr(GString) title = g_string_new(row->title);
        g_string_replace(title, "TARGET", targets[i].words, 1);
        if (tool_param(tool, targets[i].param))
            add(list, tool, row->choice, title->str);
    }
}

json_t *call_titles_list(const Tool *tool)
{
    json_t *list = json_array();
    for (const CallTitle *row = tool->call_titles; row && row->title; row++) {
        if (strstr(row->title, "TARGET"))
            add_for_each_target(list, tool, row);
        else
            add(list, tool, row->choice, row->title);
    }
    add(list, tool, NULL, tool->title ?: tool->name);
    return list;
}
