/* browser.h: one connected browser and its tabs. Safe on any thread but the event worker. */
#pragma once
#include "base/settings.h"
#include "cdp/cdp.h"

typedef struct Browser Browser;

typedef struct {
    char *target_id, *url, *title;
    char *opener_id; /* the tab that opened it, or NULL */
} TabInfo;

/* The browser that `settings` select, connected on first use and shared between lanes. */
Browser *browser_get(const Settings *settings, Deadline deadline, GError **error);

Browser *browser_ref(Browser *browser);
void browser_unref(Browser *browser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Browser, browser_unref)

/* The browser's own session. Its connection stays valid while `browser` is held. */
CdpSession browser_session(Browser *browser);

/* Every tab, as TabInfo. Attaches to none. */
GPtrArray *browser_list_tabs(Browser *browser, Deadline deadline, GError **error);

/* Opens a flattened session on a tab. */
bool browser_attach(Browser *browser, const char *target_id, CdpSession *session, Deadline deadline,
                    GError **error);
void browser_detach(Browser *browser, CdpSession session);
