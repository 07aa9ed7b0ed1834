/* routes.h: blocking and mocking a tab's requests, in every frame, until page_free.
 * The origin rules intercept on sessions of their own (browser/guard/guard.h), and still apply. */
#pragma once
#include "page/part.h"

enum { ROUTES_MAX = 100 };

/* `route` is {url} to block, or {url, status, contentType, body} to answer. With `answers` (har.h)
 * it takes only the requests that those have, each in turn, and repeats the last. `url` is part of
 * a URL, where * is anything. It replaces a route with the same `url`, and the newest match wins.
 * E_LIMIT past ROUTES_MAX. */
bool routes_add(Page *page, const json_t *route, Deadline deadline, GError **error);

/* Removes the route with that `url`, or all for NULL. E_BAD_ARG when there is no such route. */
bool routes_remove(Page *page, const char *url, Deadline deadline, GError **error);

/* [{url, status?, hits}] */
json_t *routes_list(Page *page);

extern const PagePart routes_part;

/* Has the browser pause what the rules, and a login that is being answered, now need. */
bool routes_refresh(Page *page, Deadline deadline, GError **error);
