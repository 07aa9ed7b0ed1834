/* paused_request.h: deciding on one request that Fetch has paused. For this folder only, under the
 * guard's lock. */
#pragma once
#include "browser/guard/watch.h"

/* Lets it go on unread. */
void paused_request_pass(CdpSession session, const json_t *paused);

/* Stops it if the origin rules or the fence forbid it, and otherwise leaves it to the write gate.
 */
void paused_request_decide(Guard *guard, Watch *watch, CdpSession session, const json_t *paused);

/* Takes note of a popup that the extension stopped by itself (Client.popupStopped). */
void paused_request_note_popup(Guard *guard, const json_t *stopped);
