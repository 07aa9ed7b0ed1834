/* browser.h: one connected browser and its tabs. Safe on any thread but the event worker. */
#pragma once
#include "base/settings.h"
#include "cdp/cdp.h"

typedef struct Browser Browser;

typedef struct {
    char *target_id, *url, *title;
    char *opener_id; /* the tab that opened it, or NULL */
    char *context_id;
    gint64 shared_ms; /* when the user shared it through the extension, on the wall clock; or 0 */
    bool earlier;     /* it was there before the connection; the order among those is unknown */
} TabInfo;

void tab_info_free(TabInfo *tab);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TabInfo, tab_info_free)

Browser *browser_ref(Browser *browser);
void browser_unref(Browser *browser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Browser, browser_unref)

/* The browser's own session. Its connection stays valid while `browser` is held. */
CdpSession browser_session(Browser *browser);

/* Whether it is the user's own, reached through the extension (relay.h). */
bool browser_is_users(Browser *browser);

/* The tab that the user shared last, if that was after `since_ms` and `is_free` holds; or NULL. */
char *browser_last_shared(Browser *browser, gint64 since_ms,
                          bool (*is_free)(const char *target_id));

/* False when the extension knows why we lost a tab that is still open: E_STOPPED_BY_USER,
 * E_EXTENSION_CONFLICT, or E_STALE_TARGET for one that left its site or loaded a PDF. */
bool browser_explain_loss(Browser *browser, const char *target_id, GError **error);

/* The user's browser ends an extension's session as its PDF viewer loads, and then allows a new
 * one. */
bool browser_lost_to_pdf(Browser *browser, const char *target_id);

/* Whether a tab has left us because the user took it back, and not because it closed. */
bool browser_was_taken_back(Browser *browser, const char *target_id);

/* The connection has ended for good; browser_pool_get makes a new one. */
bool browser_is_closed(Browser *browser);

/* Every tab, as TabInfo, oldest first, fresh from the browser. Attaches to none. */
GPtrArray *browser_list_tabs(Browser *browser, Deadline deadline, GError **error);

/* Opens a flattened session on a tab. */
bool browser_attach(Browser *browser, const char *target_id, CdpSession *session, Deadline deadline,
                    GError **error);
void browser_detach(Browser *browser, CdpSession session);

/* These answer from the browser's events, at no cost. The title may lag. */
bool browser_has_tab(Browser *browser, const char *target_id);
TabInfo *browser_find_tab(Browser *browser, const char *target_id);

/* Waits until `ready` holds, asking it again after each change to the tabs. */
bool browser_await_tabs(Browser *browser, bool (*ready)(void *data), void *data, Deadline deadline,
                        GError **error);

/* Told of each tab that has an opener, on the event worker of any browser.
 * Set it before the first browser_pool_get. */
typedef void (*PopupHandler)(const TabInfo *popup);
void browser_on_popup(PopupHandler handler);

/* Opens about:blank in the background and returns its id. `context_id` may be NULL. */
char *browser_open_tab(Browser *browser, const char *context_id, Deadline deadline, GError **error);

/* Closes the tabs, and waits until they are gone. One that is gone already is no error. */
bool browser_close_tabs(Browser *browser, const char *const *target_ids, Deadline deadline,
                        GError **error);

/* Makes sure that `*context_id` (which may be NULL) names a context with cookies and storage of
 * its own, replacing it if not. E_L2_UNSUPPORTED when the browser refuses. */
bool browser_ensure_context(Browser *browser, char **context_id, Deadline deadline, GError **error);

/* The id of the tab's context if that is an isolated one; NULL for the profile's own. */
char *browser_isolated_context(Browser *browser, const char *target_id, Deadline deadline);

/* Closes its tabs too. One that is gone already is no error. */
bool browser_dispose_context(Browser *browser, const char *context_id, Deadline deadline,
                             GError **error);
