/* write_gate.h: one tab's requests under the `writes` setting: which leave, which are held behind a
 * card, and which are stopped. For this folder, under the guard's lock.
 * A write is {id, session, method, url, body, operation, key, meaning, atUs, ...}, where `key` is
 * its operation and record. One that is held also has its `step`, and the id of its `question`. */
#pragma once
#include "browser/guard/blame.h"
#include "browser/guard/tab_writes.h"

typedef struct Watch Watch;

typedef struct {
    Blame blame;
    json_t *held;
    json_t *outcomes; /* writes with an `outcome`, that the agent has not been told of */
    int untold;       /* past the end of that list */
    json_t *learnt;   /* the grants that the user's answers here have made or refused */
} WriteGate;

void write_gate_init(WriteGate *gate);
void write_gate_clear(WriteGate *gate);
void write_gate_register(const WriteAsker *asker);

/* True when the gate has taken the paused request; false when it may go on. */
bool write_gate_take(Browser *browser, Watch *watch, CdpSession session, const json_t *paused);

/* Applies the user's answer, or why there is none, to the writes that wait for `question`. */
void write_gate_answer(Browser *browser, Watch *watch, const char *question, const char *answer);

/* Stops all that is held, with that `outcome`, and takes back its cards. */
void write_gate_drop(Browser *browser, Watch *watch, const char *outcome);

/* Lists a write that never came here, as tab_writes_note_stopped has it. */
void write_gate_note_stopped(WriteGate *gate, const json_t *request);
