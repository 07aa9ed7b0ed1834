/* watch.h: what the guard keeps about each tab that it watches. For this folder only.
 * Every function that takes a Guard or a Watch needs the guard's lock. */
#pragma once
#include "browser/guard/write_gate.h"
#include "browser/internal.h"

/* The sites that a tab may load a document from while the fence stands (fence.h). */
typedef struct {
    json_t *sites;     /* {origin: true} */
    json_t *departure; /* the last request that it stopped during a call */
    gint64 until_us;   /* G_MAXINT64 during a call */
} Fence;

struct Watch {
    char *lane, *target_id;
    char *opener_id; /* of a popup: the opener's call asks about its sites and writes */
    Settings *settings;
    GPtrArray *sessions; /* ids: the tab's, then its frames'; empty until it is attached */
    json_t *held;        /* the browser session's paused requests, which wait for that */
    json_t *refusals;    /* see guard_take_refusals */
    Fence fence;
    WriteGate gate;
    bool armed;       /* every session is known to intercept writes */
    bool stands_back; /* the person has the tab, and only what they have denied is stopped */
};

struct Guard {
    Browser *browser;    /* which owns this */
    Lock lock;           /* guards `watches` */
    GHashTable *watches; /* target id -> Watch */
};

Watch *watch_new(const char *lane, const char *target_id, const Settings *settings);
void watch_free(void *watch);

/* NULL for a tab that is not watched, and for a NULL id. */
Watch *watch_find(Guard *guard, const char *target_id);

/* The watch that `session` belongs to, or NULL. Sets `*index`, if given, to its place there. */
Watch *watch_of_session(Guard *guard, const char *session, guint *index);

/* The tab's watch and those of its popups, borrowed, in an array that the caller owns. */
GPtrArray *watch_family(Guard *guard, const char *target_id);

/* The parameters of Fetch.enable that pause documents, and with `writes` whatever could write. */
json_t *watch_fetch_patterns(bool writes);
