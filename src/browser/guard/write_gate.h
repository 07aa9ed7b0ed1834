/* write_gate.h: one tab's requests other than GET, HEAD and OPTIONS, under the `writes` setting.
 * For guard.c, whose lock guards it. A write is told of as {id, method, url, body, beacon}. */
#pragma once
#include "base/settings.h"
#include "cdp/cdp.h"

typedef struct {
    bool caused;     /* an action may be behind what the page sends now */
    json_t *held;    /* those that wait for a verdict */
    json_t *stopped; /* those that never left, and have not been told of */
    int untold;      /* stopped past the end of that list */
    char *document;  /* "METHOD URL" of one that was allowed, and that a second session will see */
    json_t *habits;  /* {digest: times} of what the page has sent with nobody behind it */
} WriteGate;

/* An action, or something else that makes a page send (a person, a navigation), has come. */
void write_gate_blame(WriteGate *gate, bool caused);

/* True when the gate has taken the paused request; false when it may go on. `main` says that it
 * is for the tab's own document. */
bool write_gate_take(WriteGate *gate, WritesMode mode, CdpSession session, const json_t *paused,
                     bool main);

/* Lets the held write `id` leave, or stops it; every one for NULL. */
void write_gate_decide(WriteGate *gate, Cdp *cdp, const char *id, bool allowed);

void write_gate_clear(WriteGate *gate);
