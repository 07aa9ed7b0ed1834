/* downloads.h: the downloads that start in watched tabs and their popups. Those of other tabs are
 * never recorded or redirected. Safe on any thread; only the two announcements on the event
 * worker. */
#pragma once
#include "browser/browser.h"

typedef enum { DOWNLOAD_RUNNING, DOWNLOAD_COMPLETE, DOWNLOAD_FAILED } DownloadState;

typedef struct {
    char *id;
    char *name; /* as the page or its server suggested it: not safe as a path */
    DownloadState state;
    gint64 bytes, total; /* `total` is 0 when unknown */
    gint64 began_us;     /* on the monotonic clock */
    bool wanted;         /* downloads_want was called */
} Download;

/* Makes a new connection follow downloads, of no tab yet. */
void downloads_start(Browser *browser);

/* Each watch needs one unwatch, whatever became of the tab. */
void downloads_watch(Browser *browser, const char *target_id, const Settings *settings,
                     Deadline deadline);
void downloads_unwatch(Browser *browser, const char *target_id);

/* Says that a download began in one of the tab's frames, which only its own sessions can know. */
void downloads_announce(Browser *browser, const char *target_id, const char *id, const char *name);

/* Passes on a Page.downloadProgress, which counts in a browser that sends no event of its own. */
void downloads_announce_progress(Browser *browser, const json_t *params);

/* Says that a call begins in the tab: no file that is there by now is a download yet to come. */
void downloads_note_call(Browser *browser, const char *target_id);

/* Copies of the tab's downloads, as Download, oldest first. */
GPtrArray *downloads_list(Browser *browser, const char *target_id);

/* Waits until the tab has a download that began at `since_us` or later; with `ended`, until none of
 * those is running either. */
bool downloads_await(Browser *browser, const char *target_id, gint64 since_us, bool ended,
                     Deadline deadline, GError **error);

/* Remembers that a task asked for it. If it breaks off, what it has written is then removed. */
void downloads_want(Browser *browser, const char *id);

/* Stops following it, and leaves it as it is. */
void downloads_forget(Browser *browser, const char *id);

/* Forgets a complete one, and returns the path of its file. NULL unless that file is known to be
 * the download, as it is not for a browser on another machine. It may take some seconds. */
char *downloads_take(Browser *browser, const char *id);

/* Stops it, removes what it has written, and forgets it. It takes a moment of its own, so that it
 * works for a call that was cancelled. */
void downloads_discard(Browser *browser, const char *id);
