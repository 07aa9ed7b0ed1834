/* relay.h: the user's own browser, reached through the extension's socket. The extension answers
 * as a browser's DevTools endpoint would, and adds the domain Client
 * (docs/internals/extension-protocol.md). Safe on any thread. */
#pragma once
#include "cdp/cdp.h"
#include "net/listener.h"

/* Says why no extension can connect, as an error's message; NULL once one can. */
void relay_set_obstacle(const char *reason);

/* Makes `peer`, which has proved itself, the one extension. Returns the one before it, or 0. */
Peer relay_attach(Peer peer);

/* Fails every waiting call, if `peer` is the extension. */
void relay_detach(Peer peer);

/* A DevTools message from `peer`. Takes `text`. */
void relay_received(Peer peer, char *text, size_t size);

/* The extension that is connected, or 0. */
Peer relay_peer(void);

/* A connection over the extension's socket, which ends any earlier one. An extension that is
 * reconnecting gets a few seconds; then E_NO_BROWSER. */
Cdp *relay_connect(Deadline deadline, GError **error);
