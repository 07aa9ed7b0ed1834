/* user_activity.h: noticing that somebody is using a tab. Our own input looks the same to a page,
 * so the presses that we send are counted, and any more are a person's. */
#pragma once
#include "page/part.h"

/* An action begins. E_USER_ACTIVE when a person began to use the tab within half a minute of the
 * last one, and has done so in the last ten seconds. */
bool user_activity_yield(Page *page, GError **error);

/* The parameters of an Input command that is about to be sent. Returns them. */
json_t *user_activity_note_input(Page *page, json_t *params);

/* The tab has been handed back. */
void user_activity_forget(Page *page);

extern const PagePart user_activity_part;
