/* tab_writes.h: the writes of a watched tab and its popups, under the `writes` setting.
 * Safe on any thread; only tab_writes_arm waits. */
#pragma once
#include "browser/browser.h"

/* Who puts a held write to the user. Both run under the guard's lock, and must not wait. */
typedef struct {
    /* `write` is borrowed: {question, method, url, body, grant, typing, step: {card}}. Exactly one
     * tab_writes_answer must follow, on another thread. */
    void (*ask)(Browser *browser, const char *lane, const Settings *settings, const char *target_id,
                const json_t *write);
    void (*withdraw)(const char *question);
} WriteAsker;

/* `asker` is borrowed for good. Call it before the first thread. */
void tab_writes_register(const WriteAsker *asker);

/* Returns once the tab's writes are being intercepted, if its settings ask for that. */
bool tab_writes_arm(Browser *browser, const char *target_id, Deadline deadline, GError **error);

/* The agent is about to take a step. Takes `step`, which has:
 *   kind      "commit", "typing" or "open"
 *   card      what a card says of the step, if one of its writes has to ask
 *   allowed   the user has approved it
 *   deed      the risk that its control names
 *   marks     what its control is known by, should the person work that one
 *   text      what it types
 *   expected  patterns, as "POST /orders", of the writes that the user has approved ahead
 * The guard adds `sent` once a write of an allowed step has left. */
void tab_writes_begin_step(Browser *browser, const char *target_id, json_t *step);

/* A copy of the latest commit in this document, or NULL. */
json_t *tab_writes_last_commit(Browser *browser, const char *target_id);

/* The person has pressed the control that `mark` names, or none if it is empty. */
void tab_writes_note_person(Browser *browser, const char *target_id, const char *mark);

/* The tab has a new document. */
void tab_writes_note_document(Browser *browser, const char *target_id);

/* The page's hook has stopped `request` in a dry run: {method, url, postData, beacon}. */
void tab_writes_note_stopped(Browser *browser, const char *target_id, const json_t *request);

/* The grants that answers in the tab have made or refused since this was last asked, as {name:
 * bool}. */
json_t *tab_writes_take_learnt(Browser *browser, const char *target_id);

/* All of the task's grants, in that form. */
void tab_writes_set_grants(Browser *browser, const char *target_id, const json_t *grants);

/* The id of a question that a write of the tab or of a popup waits for; or NULL. */
char *tab_writes_open_question(Browser *browser, const char *target_id);

/* `answer` is one of the card's choices, or why there is none. */
void tab_writes_answer(Browser *browser, const char *target_id, const char *question,
                       const char *answer);

/* What became of writes that were stopped or asked about, as {writes, untold}. Each has `method`,
 * `url`, `body`, `beacon`, `hasRecord`, `atUs`, and an `outcome`: "sent", or why it was not. With
 * `told`, they are not given again. */
json_t *tab_writes_outcomes(Browser *browser, const char *target_id, bool told);
