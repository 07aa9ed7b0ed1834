/* turn.h: what DSH's events, and the ends that it does not announce, make of a transcript. */
#pragma once
#include "chat/transcript.h"

/* A prompt with an id that starts so is ours, and is not shown. */
#define TURN_UNSHOWN "again-"

/* Takes `value`. NULL removes the fact. */
void turn_set_fact(Transcript *chat, const char *key, json_t *value);

bool turn_is_running(const Transcript *chat);

/* `phase` is "starting" while DSH has not begun, then "working". */
void turn_begin(Transcript *chat, const char *phase);

/* One of a session's events, {seq, type, data}. One that has been seen is ignored. */
void turn_apply(Transcript *chat, const json_t *event);

/* Ends whatever was open, and adds a notice unless `code` is NULL. `detail` may be NULL. */
void turn_end(Transcript *chat, const char *code, const char *detail);

/* The turn that seemed lost with its connection has gone on. */
void turn_retract_interruption(Transcript *chat);

/* A request was put to the user, {id, card} or {id, questions}; or it got that `state`. */
void turn_ask(Transcript *chat, const json_t *request, bool from_dsh);
void turn_settle(Transcript *chat, const char *id, const char *state, json_t *answers);
