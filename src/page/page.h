/* page.h: a tab that a task drives. One call uses it at a time; its events are followed between
 * calls too. What can be done with it is in the other headers of this folder. */
#pragma once
#include "browser/browser.h"

typedef struct Page Page;

/* Gives ref numbers, each larger than any that it gave before. */
typedef struct {
    guint (*next)(void *data);
    void *data;
} RefSource;

/* Borrowed. */
const char *page_target_id(const Page *page);

/* The tab closed, or the session or the connection ended: free the page and attach again. */
bool page_is_gone(Page *page);

/* What the main frame shows now, as last reported. It asks the page nothing. For a page that
 * failed to load, this is the URL that was tried. */
char *page_url(Page *page);

/* Brackets a call, or a step of the job that began at `job_began_us`. Returns `deadline` with an
 * interrupt that a dialog or a crash raises. */
Deadline page_enter(Page *page, const Settings *settings, gint64 job_began_us, Deadline deadline);
void page_leave(Page *page);

/* For a wait that asks the page again and again: first waits for the user, if a write is held. */
void page_attend(Page *page);

/* False with E_DIALOG_OPEN, quoting the dialog, while one waits for its answer; or with
 * E_TARGET_CLOSED after a crash. Also the way to word a wait that the interrupt ended. */
bool page_check_usable(Page *page, GError **error);

/* The dialog that waits for an answer, as {type, message, defaultPrompt, openedAt}, or NULL. */
json_t *page_dialog(Page *page);

/* Appends a line about that dialog and how to answer it. False when there is none. */
bool page_describe_dialog(Page *page, GString *out);
