/* webdriver_store.h: which WebDriver session is a lane's. It is kept in a file, so that the next
 * daemon finds it. Safe on any thread; errors are those of webdriver.h, and E_IO for the file. */
#pragma once
#include "base/deadline.h"
#include "base/settings.h"

/* The lane's session on the server in `settings`, or NULL. */
json_t *webdriver_store_find(const Settings *settings, const char *lane);

/* The same, asking for one if there is none. The request outlives a caller who gives up, as the
 * server would start the browser anyway; the lane's next call gets it. */
json_t *webdriver_store_start(const Settings *settings, const char *lane, Deadline deadline,
                              GError **error);

/* Deletes the lane's session, if it has one; or the one that was asked for, when it comes. */
bool webdriver_store_end(const Settings *settings, const char *lane, Deadline deadline,
                         GError **error);
