/* dispatch.h: the one way in to the tools, and the one way out. Safe on any thread. */
#pragma once
#include "dispatch/job.h"

/* Runs one call, until it ends or is pending (job.h). Every string of the reply is valid UTF-8,
 * redacted and bounded. It is one of:
 *
 *   {ok:true, text, value, image?:{mimeType, data}}
 *   {ok:false, text:"E_CODE: message", error:{code, message, acted?, diagnosis?}}
 */
json_t *dispatch_call(const char *lane, const Settings *settings, const char *tool,
                      const json_t *args, Caller caller);

/* A failure outside any tool, in the same shape. */
json_t *dispatch_failure(const GError *error);

/* The same for a request of the daemon's protocol that was never run: an action has not acted. */
json_t *dispatch_refusal(const json_t *request, const GError *error);

typedef enum { RELEASE_LEAVE_TABS, RELEASE_CLOSE_TABS } Release;

/* The connection or session that used `lane` has ended: stops its pending job, and frees its place.
 * Tabs that are left are its own again when it is next used. */
void dispatch_release_lane(const char *lane, const Settings *settings, Release release);

/* Releases the lanes whose clients ended while no daemon could see it, in the browser of
 * `settings`. */
void dispatch_release_orphans(const Settings *settings);

/* Whether some lane owns a tab, which keeps the daemon alive. */
bool dispatch_holds_tabs(void);

/* Frees every lane and browser connection, leaving tabs open. No call may be running. */
void dispatch_shutdown(void);
