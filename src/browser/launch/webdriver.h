/* webdriver.h: the requests that we make of the W3C WebDriver server in `settings`.
 * Safe on any thread. A session is {id, socket?, debugger?}: its DevTools socket, or the HTTP
 * address that tells of one. No error holds a URL. */
#pragma once
#include "base/deadline.h"
#include "base/settings.h"

/* {product}, if it answers as such a server does. Fails as link_open does. */
json_t *webdriver_status(const Settings *settings, Deadline deadline, GError **error);

/* These fail with E_NO_BROWSER, or as deadline_check does. */
json_t *webdriver_new_session(const Settings *settings, Deadline deadline, GError **error);

/* The URL of the session's DevTools socket. */
char *webdriver_socket(const Settings *settings, const json_t *session, Deadline deadline,
                       GError **error);

/* One that is gone already is no error. */
bool webdriver_delete_session(const Settings *settings, const json_t *session, Deadline deadline,
                              GError **error);
