#include "tools/table.h"

#include "base/names.h"
#include "base/text.h"

extern const Tool tool_navigate, tool_snapshot, tool_act, tool_wait, tool_extract, tool_screenshot;
extern const Tool tool_pdf, tool_diagnose, tool_upload, tool_download, tool_context;
extern const Tool tool_status, tool_tabs, tool_task;

/* In the order that a model and the help see them. */
const Tool *const tool_table[] = {
    &tool_navigate,   &tool_snapshot, &tool_act,      &tool_wait,   &tool_extract,
    &tool_screenshot, &tool_pdf,      &tool_diagnose, &tool_upload, &tool_download,
    &tool_context,    &tool_status,   &tool_tabs,     &tool_task,   NULL,
};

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
