/* watch.h: what the guard keeps about each tab that it watches. For this folder only.
 * Every function that takes a Guard or a Watch needs the guard's lock. */
#pragma once
#include "browser/guard/blame.h"
#include "browser/guard/departure.h"
#include "browser/guard/write_outcome.h"
#include "browser/internal.h"

/* The sites that a tab may load a document from while the fence stands (fence.h). */
typedef struct {
    GStrv sites;
    Departure *departure; /* the last request that it stopped during a call, or NULL */
    gint64 until_us;      /* G_MAXINT64 during a call */
    bool kept;            /* fence_keep */
} Fence;

/* One tab's writes under the `writes` setting (write_gate.h). */
typedef struct {
    Blame blame;
    GQueue held;    /* of Write: they wait for an answer, in the order in which they were sent */
    GQueue leaving; /* of Write: they have had a yes, and go one at a time */
    char *releaser; /* the question whose thread is sending those, or NULL */
    char *awaited;  /* the id of the one that has left, and whose answer the next waits for */
    GPtrArray *outcomes;      /* that the agent has not been told of */
    guint untold;             /* past the end of that list */
    GHashTable *blank_frames; /* the ids of the frames that have nothing in them */
    Grants *learnt;           /* what the user's answers here have granted or refused */
} WriteGate;

typedef struct {
    char *lane; /* NULL once it has let go, and only what the user denied is watched for */
    char *target_id;
    char *frame_id;  /* of its main frame */
    char *opener_id; /* of a popup: the opener's call asks about its sites and writes */
    Settings *settings;
    GPtrArray *sessions; /* ids: the tab's, then its frames'; empty until it is attached */
    GPtrArray *early;    /* the browser session's paused requests, which wait for that */
    GPtrArray *refusals; /* see guard_take_refusals */
    Fence fence;
    WriteGate gate;
    bool armed;       /* every session is known to intercept writes */
    bool stands_back; /* the person has the tab, and only what they have denied is stopped */
    bool only_reads;  /* guard_keep_reading */
    bool in_call;     /* a press may be the agent's */

    bool hears_navigations; /* guard_expect_navigation is called for it */
    bool agent_navigates;   /* the next document is the agent's */
    char *expected_url;     /* of the last one that the page or the agent asked for, or NULL */
    bool person_navigates;  /* the one that is being fetched was asked for by neither */

    char *kept_addresses; /* as denial_watch.h last told the browser of them, or NULL */
} Watch;

struct Guard {
    Browser *browser;        /* which owns this */
    Lock lock;               /* guards `watches` */
    pthread_cond_t answered; /* a gate's `awaited` has changed */
    GHashTable *watches;     /* target id -> Watch */
};

Watch *watch_new(const char *lane, const char *target_id, const Settings *settings);
void watch_free(void *watch);

/* Whether its sessions must pause all that could be a write. */
bool watch_judges_writes(const Watch *watch);

/* NULL for a tab that is not watched, and for a NULL id. */
Watch *watch_find(Guard *guard, const char *target_id);

/* The watch that `session` belongs to, or NULL. Sets `*index`, if given, to its place there. */
Watch *watch_of_session(Guard *guard, const char *session, guint *index);

/* The tab's watch and those of its popups, borrowed, in an array that the caller owns. */
GPtrArray *watch_family(Guard *guard, const char *target_id);
