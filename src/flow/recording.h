/* recording.h: the steps that a lane has taken, kept in memory for `flow save`. Each is
 *   {tool, args, page, tab, target?, problem?, effects: {requests, url?, texts}}
 * where a password in `args` is null, `page` is the URL that it began at, and `problem` says why it
 * could not be replayed. */
#pragma once
#include "dispatch/observer.h"

enum { RECORDING_MAX = 300 };

/* Records a call that succeeds and is of a kind that flows have. */
extern const CallObserver recording_observer;

/* Borrowed: {steps, dropped?, saved?}. After `saved` is set, the next step begins a new one. */
json_t *recording_of(Lane *lane);

/* A new array of its steps, which it keeps as text. */
json_t *recording_steps(const json_t *recording);

/* The writes that actions have caused in the tab since `since_us`, as network.h's events. */
json_t *recording_writes(Page *page, gint64 since_us);
