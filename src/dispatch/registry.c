#include "dispatch/registry.h"

#include "base/names.h"
#include "base/text.h"

extern const Tool tool_navigate, tool_snapshot, tool_act, tool_wait, tool_extract, tool_screenshot;
extern const Tool tool_pdf, tool_diagnose, tool_upload, tool_download, tool_context;
extern const Tool tool_status, tool_tabs, tool_task;
extern const Tool tool_page_snapshot, tool_page_act, tool_page_scroll, tool_page_navigate;
extern const Tool tool_page_wait, tool_page_eval, tool_page_screenshot, tool_page_network;
extern const Tool tool_page_notes;

/* In the order that a model and the help see them. */
const Tool *const tool_table[] = {
    &tool_navigate,     &tool_snapshot,    &tool_act,
    &tool_wait,         &tool_extract,     &tool_screenshot,
    &tool_pdf,          &tool_diagnose,    &tool_upload,
    &tool_download,     &tool_context,     &tool_status,
    &tool_tabs,         &tool_task,        &tool_page_snapshot,
    &tool_page_act,     &tool_page_scroll, &tool_page_navigate,
    &tool_page_wait,    &tool_page_eval,   &tool_page_screenshot,
    &tool_page_network, &tool_page_notes,  NULL,
};

bool tool_always(G_GNUC_UNUSED const json_t *args)
{
    return true;
}

bool tool_is_offered(const Tool *tool, const char *family)
{
    return g_str_equal(family, "all") ||
           g_str_equal(family, tool->flags & TOOL_PAGE_FAMILY ? "page" : "browser");
}

const Tool *tool_find(const char *name, GError **error)
{
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (const Tool *const *tool = tool_table; *tool; tool++) {
        if (g_str_equal((*tool)->name, name))
            return *tool;
        g_ptr_array_add(known, (char *)(*tool)->name);
    }
    g_autofree char *quoted = text_quoted(name, 60);
    g_autofree char *advice = names_advice(name, known);
    error_set(error, E_BAD_ARG, "there is no tool %s; %s", quoted, advice);
    return NULL;
}
