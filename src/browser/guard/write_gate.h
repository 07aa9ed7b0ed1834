/* write_gate.h: one tab's requests under the `writes` setting: which leave, which are held behind a
 * card, and which are stopped. For this folder, under the guard's lock. */
#pragma once
#include "browser/guard/watch.h"
#include "browser/guard/write_observer.h"

/* `observer` is borrowed for good. */
void write_gate_register(const WriteObserver *observer);

/* Takes `request`, and sees to it that it goes on or is stopped. */
void write_gate_take(Browser *browser, Watch *watch, PausedRequest *request);

/* Applies the user's answer, or why there is none, to the writes that wait for `question`. Those
 * that it allows join the gate's `leaving`. */
void write_gate_answer(Browser *browser, Watch *watch, const char *question, Answer answer);

/* Stops all that is held, and takes back its cards. `answer` goes with FATE_REFUSED. */
void write_gate_drop(Browser *browser, Watch *watch, Fate fate, Answer answer);

/* Lists and logs what became of a write. */
void write_gate_note(Watch *watch, const Write *write, Fate fate, Answer answer);

/* The same for one that a dry run has stopped in the page. */
void write_gate_list_dry(Watch *watch, const WriteOutcome *outcome);

/* `press` is as control_marks.js tells it. */
void write_gate_note_press(Browser *browser, Watch *watch, const char *press);
