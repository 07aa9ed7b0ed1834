/* failure_evidence.h: the state of call->page, for finding out what went wrong. Nothing here fails
 * for a page that hangs, has crashed or shows a dialog. */
#pragma once
#include "dispatch/observer.h"
#include "page/view/capture.h"

/* {url, title, readyState, dialog, activeRequests, console, networkFailures, task}. When the page
 * does not answer, readyState is null and `pageError` says why. */
json_t *failure_evidence_collect(Call *call, guint console_limit, Deadline deadline);

/* The viewport. It is not tried on a page that `diagnosis` found silent. */
bool failure_evidence_capture(Call *call, const json_t *diagnosis, Capture *capture,
                              Deadline deadline, GError **error);

/* Whether anything may be written unasked about `failure`, which may be NULL, of `call` and of its
 * steps since `since_ms` on the wall clock. Never if one of those saw a page of the user's. */
bool failure_evidence_may_save(const Call *call, gint64 since_ms, const GError *failure);

/* autoDiagnose: saves a report about a failure that deserves one, and adds its place to the
 * message. */
extern const CallObserver failure_evidence_observer;
