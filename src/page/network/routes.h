/* routes.h: blocking and mocking a tab's requests, in every frame, until page_free.
 * The origin rules intercept on sessions of their own (browser/guard.h), and still apply. */
#pragma once
#include "page/page.h"

enum { ROUTES_MAX = 100 };

/* `route` is {url} to block, or {url, status, contentType, body} to answer. `url` is part of a URL,
 * where * is anything. It replaces a route with the same `url`, and the newest match wins.
 * E_LIMIT past ROUTES_MAX. */
bool routes_add(Page *page, const json_t *route, Deadline deadline, GError **error);

/* Removes the route with that `url`, or all for NULL. E_BAD_ARG when there is no such route. */
bool routes_remove(Page *page, const char *url, Deadline deadline, GError **error);

/* [{url, status?, hits}] */
json_t *routes_list(Page *page);

/* For page.c, which holds the page's lock. */
void routes_follow(Page *page, CdpSession session);
void routes_on_event(Page *page, CdpSession session, const char *method, json_t *params);
