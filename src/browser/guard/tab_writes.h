/* tab_writes.h: the writes of a watched tab and its popups, under the `writes` setting.
 * Safe on any thread; only tab_writes_arm and tab_writes_answer wait. */
#pragma once
#include "browser/guard/agent_step.h"
#include "browser/guard/write_observer.h"
#include "policy/grants.h"

/* `observer` is borrowed for good. Call it before the first thread. */
void tab_writes_register(const WriteObserver *observer);

/* Returns once the tab's writes are being intercepted, if its settings ask for that. */
bool tab_writes_arm(Browser *browser, const char *target_id, Deadline deadline, GError **error);

/* A call that may press is in the tab, or no longer. */
void tab_writes_note_call(Browser *browser, const char *target_id, bool in_call);

/* The agent is about to take a step. */
void tab_writes_begin_step(Browser *browser, const char *target_id, const AgentStep *step);

/* The latest commit in this document, of which only the members that are no pointers are set, and
 * `deed`. False when there is none. */
bool tab_writes_last_commit(Browser *browser, const char *target_id, AgentStep *commit);

/* The person has pressed. `press` is as control_marks.js tells it. */
void tab_writes_note_person(Browser *browser, const char *target_id, const char *press);

/* The tab has a new document. */
void tab_writes_note_document(Browser *browser, const char *target_id);

/* The page's hook has stopped `request` in a dry run: {method, url, postData, beacon}. */
void tab_writes_note_stopped(Browser *browser, const char *target_id, const json_t *request);

/* The grants that answers in the tab have made or refused since this was last asked. */
Grants *tab_writes_take_learnt(Browser *browser, const char *target_id);

/* All of the task's grants. */
void tab_writes_set_grants(Browser *browser, const char *target_id, const Grants *grants);

typedef enum {
    HELD_ANY,
    HELD_NAVIGATION, /* of the tab itself, which answers no question meanwhile */
} HeldKind;

/* The id of a question that such a write of the tab or of a popup waits for; or NULL. */
char *tab_writes_open_question(Browser *browser, const char *target_id, HeldKind kind);

/* Returns when all that the answer allows has left. */
void tab_writes_answer(Browser *browser, const char *target_id, const char *question,
                       Answer answer);

/* Copies of what became of the writes that were stopped or asked about (write_outcome.h). With
 * `untold`, they are not given again, and that is set to how many more were stopped. */
GPtrArray *tab_writes_outcomes(Browser *browser, const char *target_id, guint *untold);

/* Whether a frame of the tab, other than the main one, has nothing in it. */
void tab_writes_note_frame(Browser *browser, const char *target_id, const char *frame_id,
                           bool is_blank);
