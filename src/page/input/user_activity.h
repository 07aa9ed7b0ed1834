/* person.h: noticing that somebody is using a tab. Our own input looks the same to a page, so the
 * presses that we send are counted, and any more are a person's. */
#pragma once
#include "page/page.h"

/* An action begins. E_USER_ACTIVE when a person began to use the tab within half a minute of the
 * last one, and has done so in the last ten seconds. */
bool person_yield(Page *page, GError **error);

/* The parameters of an Input command that is about to be sent. Returns them. */
json_t *person_note_input(Page *page, json_t *params);

/* The tab has been handed back. */
void person_forget(Page *page);

/* For page.c, which holds the page's lock. */
void person_follow(CdpSession session);
void person_on_event(Page *page, const char *method, const json_t *params);
