/* write_release.h: sending what the user has allowed, in the order in which the page sent it.
 * Requests that are let go together race over several connections, so each waits for the answer to
 * the one before. For this folder only. */
#pragma once
#include "browser/guard/watch.h"

/* Sends the tab's `leaving` writes, unless another thread is doing so. It takes the guard's lock,
 * and returns when they have left. `question` is the one whose answer has let them go. */
void write_release_all(Guard *guard, const char *target_id, const char *question);

/* Under the guard's lock: the answer to a request has come. */
void write_release_note_answer(Guard *guard, Watch *watch, const PausedRequest *request);
