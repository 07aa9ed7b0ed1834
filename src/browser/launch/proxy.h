/* proxy.h: the proxy of the browser that we launch. Chromium takes no password on its command line,
 * so we answer the proxy's challenges, and nobody else's. */
#pragma once
#include "cdp/cdp.h"

typedef struct Proxy Proxy;

/* The `proxy` setting as Chromium's --proxy-server takes it. E_BAD_ARG, which does not quote it. */
char *proxy_server(const char *setting, GError **error);

/* Starts answering on `cdp`. NULL when `setting` (which may be NULL) has no user, or the browser
 * refuses; its requests then fail with the proxy's own answer. */
Proxy *proxy_answer(Cdp *cdp, const char *setting, Deadline deadline);

/* After the connection, whose events it handles. */
void proxy_free(Proxy *proxy);
