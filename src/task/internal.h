/* internal.h: the parts of a Lane, for this folder only. */
#pragma once
#include "base/lock.h"
#include "base/text.h"
#include "os/process.h"
#include "page/page.h"
#include "policy/grants.h"
#include "task/lane.h"

typedef enum { TASK_NONE, TASK_ACTIVE, TASK_PAUSED, TASK_CLOSING, TASK_CLOSED } TaskState;

typedef enum {
    HOLD_OWNED,
    HOLD_BORROWED,
    HOLD_SHARED, /* used without either, as strictTabOwnership: false allows */
} Hold;

typedef struct {
    char *target_id, *created_at;
    char *url;       /* bare, as last stored */
    char *opener_id; /* or NULL */
    Hold hold;
    bool unannounced, gone;
    Page *page; /* NULL until it is used; touched only by whoever has the turn */
} LaneTab;

typedef enum { UNSAVED_NOTHING, UNSAVED_DETAIL, UNSAVED_VITAL } Unsaved;

/* lanes.lock guards every field. Only the call that has the turn changes them, so it may read them
 * without the lock; the exceptions, which always need it, come last. */
struct Lane {
    char *name;
    Browser *browser; /* NULL until a call needs it */
    TaskState state;
    char *created_at, *updated_at, *context_id;
    const char *cleanup_policy;
    char *current, *attached_at; /* `current` is NULL, or the id of one of `tabs` */
    json_t *group;               /* or NULL */
    GHashTable *visited;         /* the sites that the task has been on */
    Grants *granted;             /* those that the extension does not keep */
    gint64 chose_ms;             /* when it last took or left a current tab, on the wall clock */
    json_t *memory;              /* lane_memory; or NULL */
    Pid owner;                   /* lane_set_owner; or 0 */
    bool unclaimed; /* its owner was a client of an earlier daemon, and has not called this one */
    GPtrArray *spent_pages; /* freed when the turn ends, as the call may still use one */

    GPtrArray *tabs; /* LaneTab; the event worker appends popups, but only the turn removes */
    guint next_ref;
    guint ref_limit; /* the file says that refs from here on were never given */
    Unsaved unsaved;
    char *warning;
    bool file_unusable; /* to be set aside when the lane is opened */
    int holders;
    char *title;  /* lane_title.h; or NULL */
    GQueue turns; /* a LaneTurn for each call, in the order in which they came */
};

/* Never held across a CDP call or a page_ function. A Browser's lock may be taken under it. */
extern struct Lanes {
    Lock lock;
    pthread_cond_t turn_passed;
    GPtrArray *all;
    char *state_dir;
} lanes;

/* These need lanes.lock. */
LaneTab *lane_find_tab(const Lane *lane, const char *target_id); /* not one that is gone */
LaneTab *lane_add_tab(Lane *lane, const char *target_id, Hold hold);
void lane_remove_tab(Lane *lane, LaneTab *tab);
void lane_set_current(Lane *lane, const char *target_id);
/* If `closed` is current and the lane holds its opener, makes that current. */
bool lane_return_to_opener(Lane *lane, const LaneTab *closed);
void lane_mark(Lane *lane, Unsaved unsaved);
json_t *record_write(const Lane *lane, guint ref_limit);
json_t *record_task(const Lane *lane);
json_t *record_current(const Lane *lane);
json_t *record_owned_tabs(const Lane *lane);

/* Fills a new lane from its file. */
void record_read(Lane *lane, const json_t *state);

/* Makes `browser` (taken, or NULL) the lane's, and marks the tabs that it does not have as gone. */
void lane_bind(Lane *lane, Browser *browser);

RefSource lane_refs(Lane *lane);

void popups_adopt(const TabInfo *popup);
