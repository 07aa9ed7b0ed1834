/* playback.h: a browser that is played from a transcript, in place of net/link.h, on a clock that
 * skips whatever would only be waited out. Without a transcript, no link opens. */
#pragma once
#include "base/json.h"

/* Borrows `lines`, or ends the playback for NULL. A line is one of
 *   {to: METHOD, result or error}   the reply to a command; the last one for METHOD is repeated
 *   {to: "probe.NAME", answer}      the same for a method of the probe
 *   {method, params, sessionId}     an event, sent when the line before it is used or bh waits */
void playback_load(json_t *lines);

/* Goes on after line `index`. Replies are looked for up to the next line that has a `tool`. */
void playback_seek(size_t index);
