/* remote.h: reaching an endpoint that may be on another machine. Safe on any thread. */
#pragma once
#include "base/settings.h"
#include "net/link.h"

/* A request for `url`, which borrows both arguments. It has the settings' headers only if it goes
 * to the very server that they name. From then on, no reply shows a token that is in them. */
LinkRequest remote_link(const Settings *settings, const char *url, const char *method);

/* Where to open the socket that the server at `base` calls `named`. NULL if that is no socket. */
char *remote_socket(const char *base, const char *named);

/* Asks the DevTools HTTP server at `base` for {socket, product}. Fails as link_open does. */
json_t *remote_version(const Settings *settings, const char *base, Deadline deadline,
                       GError **error);

bool remote_is_socket(const char *url);
