/* browser_pool.h: which settings lead to which browser. Connects on first use, gives the connection
 * its parts, and shares it. Safe on any thread but the event worker. */
#pragma once
#include "browser/browser.h"

/* The browser that `settings` select, connected on first use and shared between lanes; with
 * `webdriver`, the lane's own. */
Browser *browser_pool_get(const Settings *settings, const char *lane, Deadline deadline,
                          GError **error);

/* As browser_pool_get, but never launches one, nor asks for a session. */
Browser *browser_pool_get_running(const Settings *settings, const char *lane, Deadline deadline,
                                  GError **error);

/* With `webdriver`: ends the lane's browser, if it has one. */
bool browser_pool_end_session(const Settings *settings, const char *lane, Deadline deadline,
                              GError **error);

/* Lets go of every shared connection. No call may be running. */
void browser_pool_clear(void);
