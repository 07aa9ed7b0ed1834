/* storage.h: cookies and web storage, with their real values. Cookies are in the form of
 * Playwright's storageState, and items are {name, value}. */
#pragma once
#include "page/page.h"

/* The cookies that the tab's page and its frames are sent. */
json_t *storage_cookies(Page *page, Deadline deadline, GError **error);

/* Every cookie of an isolated context, or of the profile for NULL. */
json_t *storage_all_cookies(Page *page, const char *context_id, Deadline deadline, GError **error);

/* E_BAD_ARG when the browser refuses one. A cookie may have `url` in place of `domain`. */
bool storage_set_cookies(Page *page, const json_t *cookies, Deadline deadline, GError **error);
bool storage_delete_cookie(Page *page, const json_t *cookie, Deadline deadline, GError **error);

/* Whether the rules about origins let the task have a cookie of that domain. */
bool storage_may_use_cookie(const json_t *cookie, const Settings *settings);

/* One origin's localStorage or sessionStorage, in a session whose page has that origin. */
typedef struct {
    CdpSession session;
    const char *origin;
    bool local;
} StorageArea;

json_t *storage_items(StorageArea area, Deadline deadline, GError **error);

/* A NULL `value` removes the item, and a NULL `name` all of them. */
bool storage_put(StorageArea area, const char *name, const char *value, Deadline deadline,
                 GError **error);

/* The area of the tab's main frame, whose origin is borrowed from `origin`. */
StorageArea storage_area(Page *page, const char *origin, bool local);
