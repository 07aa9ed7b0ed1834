/* internal.h: the state of a Page, shared by the files of this folder alone. */
#pragma once
#include "base/lock.h"
#include "browser/guard/tab_writes.h"
#include "page/context/emulation.h"
#include "page/context/stand_ins.h"
#include "page/input/file_events.h"
#include "page/page.h"
#include "page/part.h"

typedef struct ConsoleLog ConsoleLog;
typedef struct Documents Documents;
typedef struct NetworkLog NetworkLog;
typedef struct Profile Profile;
typedef struct RefTable RefTable;
typedef struct Sockets Sockets;
typedef struct View View;

/* intent.h */
typedef struct Intent Intent;
typedef bool (*IntentGate)(const Intent *intent, void *data, GError **error);

/* Is shown the target of an action, which may be NULL, just before the first input. It returns
 * false to be shown it again once it has been scrolled to, unless that is the `last_chance`. */
struct Target;
typedef bool (*InputWitness)(Page *page, const struct Target *target, bool last_chance, void *data);

/* What the call that is in the page has it do. Any may be NULL, and all end when it leaves. */
typedef struct {
    IntentGate gate;
    void *gate_data;
    InputWitness witness;
    void *witness_data;
    /* held_writes.h. `attend` has the lock, and says whether it has waited for the user. */
    bool (*attend)(Page *page);
    HeldKind held_kind;
    void (*on_held)(void *data);
    void *on_held_data;
    bool keeps_alerts; /* dialogs.h; guarded by the page's lock */
} CallHooks;

/* How far the main frame is with its document. */
typedef enum { LOAD_DONE, LOAD_FETCHING, LOAD_PARSING, LOAD_RESOURCES } LoadPhase;

typedef struct {
    LoadPhase phase;
    gint64 requested_us;       /* when the page asked to navigate, until that starts; else 0 */
    guint commits;             /* new documents */
    guint moves;               /* new URLs within a document */
    guint aborts;              /* navigations that ended with neither, as a download does */
    char *request_id;          /* of the document being fetched */
    char *error;               /* why the latest navigation failed, or NULL */
    bool asks_by_post, posted; /* of the document being fetched, and of the one that is shown */
    int status;                /* the document's HTTP status, or 0 */
    GHashTable *frames;        /* ids of child frames that are loading -> gint64 *, since when */
} Loading;

struct Page {
    Browser *browser;
    CdpSession session;
    char *target_id;
    /* The main frame's, which is the target's unless the page was prerendered. Borrowed. */
    const char *_Atomic frame_id;
    bool knows_frame; /* the browser has answered which that is; guarded by `lock` */
    Cancel interrupt;
    const PagePart *const *parts; /* ends with NULL */

    /* Used only by the call that holds the page. */
    Documents *documents;
    RefTable *refs;
    guint snapshots;
    CallHooks hooks;
    bool continues;  /* the call is a later step of the job that was here last */
    guint suspended; /* calls that wait meanwhile (visit.h) */
    Profile *profile;
    guint scripted;   /* stored_secrets.h: one more than loading.commits, when a script last ran */
    json_t *landmark; /* landmark.h */
    GArray *entries;  /* stakes.h; or NULL */
    bool has_passkey; /* a virtual authenticator answers for the tab */
    View *seen;       /* the viewport as the caller last knew it, or NULL */

    Lock lock; /* guards all below, which the event worker writes */
    pthread_cond_t changed;
    Settings *settings; /* replaced only by the call, which may read it without the lock */
    bool gone, crashed;
    char *url;
    Loading loading;
    GHashTable *frame_sessions; /* id of a cross-site frame -> CdpSession * */
    GArray *workers;            /* of CdpSession */
    GHashTable *contexts;       /* frame id -> MainContext * */
    json_t *dialog;             /* the one that waits for an answer, or NULL */
    json_t *drag;               /* the data of a drag that the browser handed to us, or NULL */
    GPtrArray *notices;         /* lines for the next reply */
    guint notices_dropped, popups, dialogs;
    gint64 restless_until_us; /* see settle_await_more */
    bool discards_unsaved;    /* navigate.h */
    bool abandoned;           /* a navigation wants to leave, so no dialog waits for an answer */
    NetworkLog *network;
    Sockets *sockets;
    bool dry;           /* dry_run.h */
    bool skips_workers; /* held_writes.h */
    ConsoleLog *console;
    struct {
        guint expected;
        gint64 sent_us, acted_us, person_us;
    } presses; /* user_activity.h */
    Files files;
    Emulation emulation;
    StandIns stand_ins;
    json_t *routes;              /* see routes.h; or NULL */
    json_t *tools, *tool_answer; /* page_tools.h; or NULL */
    json_t *
        login; /* site_login.h: what a server asks for, and the answer while it is given; or NULL */
    GPtrArray *frame_logins; /* the frames whose servers ask, in the order in which they did */
    bool in_call, casting;
    gint64 left_us;
};

/* Ends the call's waits with `code`. The caller holds the lock. */
void page_interrupt(Page *page, ErrorCode code);

/* The type of the events by which the probe questions the hook. */
const char *page_channel(void);

/* Keeps a line for the next reply. The caller holds the lock. */
void page_add_notice(Page *page, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Appends the kept lines to `out`, each after a line break, and returns how many there were. */
guint page_take_notices(Page *page, GString *out);

/* Waits, with the lock held, for the event worker to change something; or for the user, if a write
 * is held. */
bool page_wait_event(Page *page, Deadline deadline, const char *what, GError **error);
