/* approval.h: what the user has allowed one call. In their own browser the extension keeps the
 * grants; elsewhere the lane does. Whatever names a site needs lane_tabs_connect earlier in the
 * turn. */
#pragma once
#include "browser/guard/likeness.h"
#include "policy/card.h"
#include "policy/grants.h"
#include "task/lane.h"

typedef struct Approvals Approvals;

Approvals *approvals_new(Lane *lane);
void approvals_free(Approvals *approvals);

/* A job goes on to its next step, for which only the sites that it was allowed still hold. */
void approvals_next_step(Approvals *approvals);

/* Reads the grants, once for each step, so that a revoked one ends at once. */
bool approvals_load(Approvals *approvals, Deadline deadline, GError **error);

/* The loaded grants, borrowed. */
const Grants *approvals_grants(const Approvals *approvals);

/* Adds `learnt` to the task's grants. */
void approvals_learn(Approvals *approvals, const Grants *learnt);

/* The answers that grant a site for longer than the call. */
Choices approvals_site_choices(const Approvals *approvals);

/* The user has said yes, with `answer`, to a card that offered those. */
void approvals_allow_site(Approvals *approvals, const char *site, Answer answer);

/* Whether a grant or an answer lets this call use `site`. If so, the task has now been there. */
bool approvals_enter_site(Approvals *approvals, const char *site);

/* E_READ_ONLY if the user lets the task only look at `site`. */
bool approvals_check_changes(const Approvals *approvals, const char *site, GError **error);

/* The sites that are not new: the task has been there, and may still use them. */
GStrv approvals_known_sites(const Approvals *approvals);
bool approvals_knows_site(const Approvals *approvals, const char *site);

/* `subject` is what a yes binds to. A step may send input several times, and asks only once. */
void approvals_allow_subject(Approvals *approvals, const char *subject);
bool approvals_covers_subject(const Approvals *approvals, const char *subject);

/* What the job's steps that `key` describes share. Borrowed, for as long as the job lasts. */
Likeness *approvals_likeness(Approvals *approvals, const char *key);

/* The same for the job's latest commit, which may be NULL. */
Likeness *approvals_last_likeness(const Approvals *approvals);
void approvals_note_likeness(Approvals *approvals, Likeness *likeness);

/* The lane's task has ended, and its grants with it. */
void approvals_forget_task(Lane *lane);
