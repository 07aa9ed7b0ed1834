/* error.h: the stable E_* codes, carried by GError.
 * A message reads "what went wrong; what to do next", and holds no secret and no endpoint URL. */
#pragma once
#include <glib.h>
#include <stdbool.h>

/* Each code, and when it is raised. The reference page prints this list. */
#define ERROR_CODES(X)                                                                             \
    X(E_APPROVAL_DENIED, "The user said no, or nobody could be asked")                             \
    X(E_APPROVAL_PENDING, "The user has not answered yet; repeating the call picks that up")       \
    X(E_APPROVAL_VOID, "The page or the element changed while the user was asked")                 \
    X(E_BAD_ARG, "An argument or setting is missing, unknown or invalid")                          \
    X(E_CANCELLED, "The caller cancelled the call")                                                \
    X(E_CDP, "The browser rejected a protocol command")                                            \
    X(E_CLICK_INTERCEPTED, "The target is covered, hidden or disabled, or input did not reach it") \
    X(E_CONNECT_TIMEOUT, "The browser's socket did not open in time")                              \
    X(E_DAEMON, "The daemon could not be started or reached")                                      \
    X(E_DIALOG_OPEN, "A dialog waits for its answer")                                              \
    X(E_DOWNLOAD_FAILED, "A download was cancelled, or came too late")                             \
    X(E_ELEMENT_NOT_FOUND, "The ref is stale or unknown, or nothing matches")                      \
    X(E_EVAL, "The script threw")                                                                  \
    X(E_EXPECTATION_FAILED, "The action happened, but its check failed")                           \
    X(E_EXTENSION_CONFLICT, "Another extension's frame made the browser end our control of a tab") \
    X(E_FLOW_MISMATCH, "The page is not as it was when the flow was saved")                        \
    X(E_FRAME_NOT_FOUND, "No such frame")                                                          \
    X(E_IO, "A file could not be read or written")                                                 \
    X(E_L2_UNSUPPORTED, "The browser cannot make an isolated context")                             \
    X(E_LEASE_FAILED, "A tab's ownership could not be stored")                                     \
    X(E_LIMIT, "A stated limit was passed")                                                        \
    X(E_LOCK_TIMEOUT, "Another task held the tab for too long")                                    \
    X(E_NAVIGATION, "The page could not be loaded")                                                \
    X(E_NO_BROWSER, "No browser answers, or none could be launched")                               \
    X(E_NO_DIALOG, "No dialog is open")                                                            \
    X(E_NO_TAB, "The task has no current tab, or it is gone or shows a forbidden page")            \
    X(E_NOT_CONNECTED, "The connection to the browser closed")                                     \
    X(E_JOB_PENDING, "The call takes longer than its client waits; repeating it picks it up")      \
    X(E_POLICY_DENIED, "A rule about URLs, paths or tabs forbids it")                              \
    X(E_READ_ONLY, "The readOnly setting forbids it")                                              \
    X(E_SELECTOR_TIMEOUT, "The selector did not match in time")                                    \
    X(E_STALE_SNAPSHOT, "The generation is outdated")                                              \
    X(E_STALE_TARGET, "The document was replaced while it was being used")                         \
    X(E_STOPPED_BY_USER, "The user took the tab back, or stopped the agent in their browser")      \
    X(E_TAB_BORROW_REQUIRED, "The tab is the user's, and must be borrowed")                        \
    X(E_TAB_LOCKED, "Another task has borrowed the tab")                                           \
    X(E_TAB_OWNER_CONFLICT, "Another task made the tab")                                           \
    X(E_TARGET_CLOSED, "The tab closed or crashed during the call")                                \
    X(E_TASK_CLOSED, "The task is closed")                                                         \
    X(E_TASK_CLOSING, "The task is closing")                                                       \
    X(E_TASK_PAUSED, "The task is paused")                                                         \
    X(E_TIMEOUT, "Time ran out")                                                                   \
    X(E_UPLOAD_FAILED, "The page did not take the files")                                          \
    X(E_USER_ACTIVE, "A person began to use the tab, so the task paused")

#define ERROR_ENUM(code, meaning) code,
typedef enum { ERROR_NONE, ERROR_CODES(ERROR_ENUM) ERROR_COUNT } ErrorCode;
#undef ERROR_ENUM

/* Makes GLib's error machinery safe to share. Call it once, before the first thread. */
void error_init(void);

/* Sets `*error`, unless `error` is NULL. Always false, so that a caller can return it. */
bool error_set(GError **error, ErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Hands `cause` (taken) to the caller's `error`. Always false. */
bool error_pass(GError **error, GError *cause);

/* ERROR_NONE for NULL, and E_IO for an error of GLib's own. */
ErrorCode error_code(const GError *error);

const char *error_name(ErrorCode code);
const char *error_meaning(ErrorCode code);
