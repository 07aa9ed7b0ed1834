/* internal.h: the parts of a Browser, for this folder only. */
#pragma once
#include "browser/browser.h"

struct Browser {
    char *url; /* of its socket; never shown */
    Cdp *cdp;

    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t tabs_changed;
    GPtrArray *tabs; /* TabInfo, oldest first */
    guint64 changes;
    bool following; /* the tabs from before the connection are all known */
};

/* Starts keeping `tabs` from the browser's events. */
bool tabs_follow(Browser *browser, Deadline deadline, GError **error);
