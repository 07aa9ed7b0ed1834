/* turn.h: what a turn makes of a transcript, whichever agent takes it. */
#pragma once
#include "chat/transcript.h"

/* A prompt with an id that starts so is ours, and is not shown. */
#define TURN_UNSHOWN "again-"

/* Takes `value`. NULL removes the fact. */
void turn_set_fact(Transcript *chat, const char *key, json_t *value);

/* An empty one changes nothing. */
void turn_set_title(Transcript *chat, const char *title);

/* The chat's lane holds the tab of `page`, {targetId}, from now on. With NULL it keeps the last. */
void turn_note_tab(Transcript *chat, const json_t *page);

bool turn_is_running(const Transcript *chat);

/* `phase` is "starting" while the agent has not begun, then "working". */
void turn_begin(Transcript *chat, const char *phase);

/* Makes the chat's folder, or ends its turn with a notice. */
bool turn_make_workspace(Transcript *chat);

/* The agent has the prompt of that id. False if the transcript does not. */
bool turn_accept_prompt(Transcript *chat, const char *id);

typedef enum { STEP_DONE, STEP_FAILED, STEP_STOPPED, STEP_SKIPPED } StepEnd;

void turn_begin_step(Transcript *chat, const char *id, const char *tool, const json_t *args);
void turn_end_step(Transcript *chat, const char *id, const char *text, StepEnd end);

/* Whether the last step with `tool`, which was cut short, had acted: "yes", "no" or "unknown". */
void turn_note_acted(Transcript *chat, const char *tool, const char *acted);

/* A step has made this file for the user. */
void turn_add_file(Transcript *chat, const char *path);

/* The phase is "quiet" while the agent has long said nothing, and waits for nothing of ours. */
void turn_check_quiet(Transcript *chat);

/* The code of the notice for what a model's provider has answered. */
const char *turn_name_failure(const char *message);

/* Ends whatever was open, and adds a notice unless `code` is NULL. `detail` may be NULL. */
void turn_end(Transcript *chat, const char *code, const char *detail);

/* The turn that seemed lost with its connection has gone on. */
void turn_retract_interruption(Transcript *chat);

/* A request was put to the user, {id, card} or {id, questions}; or it got that `state`. */
void turn_ask(Transcript *chat, const json_t *request, bool from_agent);
void turn_settle(Transcript *chat, const char *id, const char *state, json_t *answers);
