/* internal.h: the state of a Page, shared by the files of this folder alone. */
#pragma once
#include "base/lock.h"
#include "page/context/emulation.h"
#include "page/input/file_events.h"
#include "page/page.h"

typedef struct ConsoleLog ConsoleLog;
typedef struct Documents Documents;
typedef struct NetworkLog NetworkLog;
typedef struct RefTable RefTable;
typedef struct View View;

/* intent.h */
typedef struct Intent Intent;
typedef bool (*IntentGate)(const Intent *intent, void *data, GError **error);

/* How far the main frame is with its document. */
typedef enum { LOAD_DONE, LOAD_FETCHING, LOAD_PARSING, LOAD_RESOURCES } LoadPhase;

typedef struct {
    LoadPhase phase;
    gint64 requested_us; /* when the page asked to navigate, until that starts; else 0 */
    guint commits;       /* new documents */
    guint moves;         /* new URLs within a document */
    guint aborts;        /* navigations that ended with neither, as a download does */
    char *request_id;    /* of the document being fetched */
    char *error;         /* why the latest navigation failed, or NULL */
    int status;          /* the document's HTTP status, or 0 */
    GHashTable *frames;  /* ids of child frames that are loading -> gint64 *, since when */
} Loading;

struct Page {
    Browser *browser;
    CdpSession session;
    char *target_id; /* also the main frame's id */
    Cancel interrupt;

    /* Used only by the call that holds the page. */
    Documents *documents;
    RefTable *refs;
    guint snapshots;
    IntentGate gate;
    void *gate_data;
    ErrorCode (*on_held)(void *data); /* held.h */
    void *on_held_data;
    guint verdicts;   /* how often that has run */
    guint scripted;   /* secrets.h: one more than loading.commits, when a script last ran */
    json_t *landmark; /* landmark.h */
    View *seen;       /* the viewport as the caller last knew it, or NULL */

    pthread_mutex_t lock; /* guards all below, which the event worker writes */
    pthread_cond_t changed;
    Settings *settings; /* replaced only by the call, which may read it without the lock */
    bool gone, crashed;
    char *url;
    Loading loading;
    GHashTable *frame_sessions; /* id of a cross-site frame -> CdpSession * */
    GHashTable *contexts;       /* frame id -> MainContext * */
    json_t *dialog;             /* the one that waits for an answer, or NULL */
    json_t *drag;               /* the data of a drag that the browser handed to us, or NULL */
    GPtrArray *notes;           /* lines for the next reply */
    guint notes_dropped, popups, dialogs;
    bool abandoned; /* a navigation wants to leave, so no dialog waits for an answer */
    NetworkLog *network;
    ConsoleLog *console;
    struct {
        guint expected;
        gint64 sent_us, acted_us, person_us;
    } presses; /* person.h */
    Files files;
    Emulation emulation;
    json_t *routes; /* see routes.h; or NULL */
    bool in_call, casting;
    gint64 left_us;
};

/* The page's own script context in a frame. */
typedef struct {
    CdpSession session;
    int id;
} MainContext;

/* The type of the events by which the probe questions the hook. */
const char *page_channel(void);

/* Keeps a line for the next reply. The caller holds the lock. */
void page_note(Page *page, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Appends the kept lines to `out`, each after a line break, and returns how many there were. */
guint page_take_notes(Page *page, GString *out);

/* Makes a background tab draw frames and take input until shortly after this call ends. */
void page_keep_drawing(Page *page);

/* The session of a cross-site frame, or else `fallback`. */
CdpSession page_frame_session(Page *page, const char *frame_id, CdpSession fallback);

/* Waits, with the lock held, for the event worker to change something. */
bool page_wait_event(Page *page, Deadline deadline, const char *what, GError **error);
