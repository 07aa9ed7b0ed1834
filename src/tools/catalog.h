/* catalog.h: every tool and every observer of calls. It is the one place that names them all. */
#pragma once
#include "dispatch/registry.h"

extern const Tool tool_navigate, tool_snapshot, tool_act, tool_run, tool_wait, tool_extract,
    tool_screenshot;
extern const Tool tool_pdf, tool_diagnose, tool_upload, tool_download, tool_context;
extern const Tool tool_status, tool_tabs, tool_task;
extern const Tool tool_page_snapshot, tool_page_act, tool_page_scroll, tool_page_navigate;
extern const Tool tool_page_wait, tool_page_eval, tool_page_screenshot, tool_page_network;
extern const Tool tool_page_notes;

/* In the order that a model and the help see them. Ends with NULL. */
extern const Tool *const tool_table[];

/* Gives them to the dispatcher. Call it once, before the first thread and any use of a row. */
void catalog_register(void);
