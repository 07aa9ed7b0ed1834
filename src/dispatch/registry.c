#include "dispatch/registry.h"

#include "base/names.h"
#include "base/text.h"

static const Tool *const *tools;

void tools_register(const Tool *const *table)
{
    tools = table;
}

bool tool_always(G_GNUC_UNUSED const json_t *args)
{
    return true;
}

bool tool_never(G_GNUC_UNUSED const json_t *args)
{
    return false;
}

Acted tool_acted_before_handler(const Tool *tool)
{
    return tool && tool->flags & TOOL_SENDS_INPUT ? ACTED_NO : ACTED_UNSTATED;
}

bool tool_is_offered(const Tool *tool, const char *family)
{
    /* A chat has the page family, and what that has no tool for. */
    static const char *const for_chats[] = {"browser_run",
                                            "browser_extract",
                                            "browser_tabs",
                                            "browser_task",
                                            "browser_upload",
                                            "browser_download",
                                            NULL};
    family = family ?: "browser";
    if (g_str_equal(family, "chat"))
        return tool->flags & TOOL_PAGE_FAMILY || g_strv_contains(for_chats, tool->name);
    return g_str_equal(family, "all") ||
           g_str_equal(family, tool->flags & TOOL_PAGE_FAMILY ? "page" : "browser");
}

const Tool *tool_find(const char *name, GError **error)
{
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (const Tool *const *tool = tools; *tool; tool++) {
        if (g_str_equal((*tool)->name, name))
            return *tool;
        g_ptr_array_add(known, (char *)(*tool)->name);
    }
    g_autofree char *quoted = text_quoted(name, 60);
    g_autofree char *advice = names_advice(name, known);
    error_set(error, E_BAD_ARG, "there is no tool %s; %s", quoted, advice);
    return NULL;
}
