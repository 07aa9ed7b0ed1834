/* internal.h: the parts of a Browser, for this folder only. */
#pragma once
#include "browser/browser.h"

typedef struct Downloads Downloads;
typedef struct Groups Groups;
typedef struct Guard Guard;
typedef struct Proxy Proxy;

struct Browser {
    char *url; /* of its socket; never shown */
    bool relayed;
    Cdp *cdp;
    Groups *groups;
    Guard *guard;
    Downloads *downloads;
    Proxy *proxy; /* or NULL */

    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t tabs_changed;
    GPtrArray *tabs; /* TabInfo, oldest first */
    guint64 changes;
    json_t *grants; /* of permissions.c; or NULL */
    bool following; /* the tabs from before the connection are all known */
};

/* Starts keeping `tabs` from the browser's events. */
bool tabs_follow(Browser *browser, Deadline deadline, GError **error);

/* Freed before the connection, which its thread uses. */
Groups *groups_new(Browser *browser);
void groups_free(Groups *groups);

/* Freed after the connection, whose events it handles. */
Guard *guard_new(Browser *browser);
void guard_free(Guard *guard);
Downloads *downloads_new(Browser *browser);
void downloads_free(Downloads *downloads);
