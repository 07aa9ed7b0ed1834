/* console.h: a tab's console messages and uncaught errors, in a ring. */
#pragma once
#include "page/page.h"

enum { CONSOLE_RING = 500 };

/* The newest `limit` entries, oldest first, as {source, level, text, at, url?, lineNumber?}. */
json_t *console_entries(Page *page, guint limit, Deadline deadline);

/* For page.c, which holds the page's lock. */
typedef struct ConsoleLog ConsoleLog;
ConsoleLog *console_log_new(void);
void console_log_free(ConsoleLog *log);
void console_add_dialog(ConsoleLog *log, const char *type, const char *message);

/* Returns the quoted first line of an uncaught error, or NULL for any other event. */
char *console_on_event(ConsoleLog *log, const char *method, json_t *params);
