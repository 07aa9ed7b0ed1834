/* internal.h: the parts of a Browser, for this folder only. */
#pragma once
#include "base/lock.h"
#include "browser/browser.h"

typedef struct Downloads Downloads;
typedef struct Groups Groups;
typedef struct Guard Guard;

struct Browser {
    char *url; /* of its socket; never shown */
    bool relayed;
    Cdp *cdp;
    Groups *groups;
    Guard *guard;
    Downloads *downloads;
    GArray *parts; /* what browser_add_part was given */

    Lock lock; /* guards all below */
    pthread_cond_t tabs_changed;
    GPtrArray *tabs; /* TabInfo, oldest first */
    guint64 changes;
    json_t *grants; /* of permissions.c; or NULL */
    bool following; /* the tabs from before the connection are all known */
};

/* Takes `cdp`. The browser has no parts until each is started on it, before it is shared. */
Browser *browser_new(Cdp *cdp, const char *url, bool relayed);

/* Decides when a part is freed. */
typedef enum {
    PART_MAKES_CALLS,    /* before the connection, which a thread of the part uses */
    PART_HANDLES_EVENTS, /* after the connection, whose worker calls the part until then */
} PartKind;

/* Makes the browser the owner of a part's state, so that browser.c needs to know no part. */
void browser_add_part(Browser *browser, PartKind kind, void *state, GDestroyNotify free_state);

/* Starts keeping `tabs` from the browser's events. */
bool tabs_follow(Browser *browser, Deadline deadline, GError **error);
