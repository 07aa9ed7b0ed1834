/* approval.h: what the user has allowed one call, and asking them for more (question.h). In their
 * own browser the extension keeps the grants; elsewhere the lane does. Whatever names a site or
 * asks needs lane_tabs_connect earlier in the turn. */
#pragma once
#include "task/client_question.h"
#include "task/lane.h"

typedef struct Approvals Approvals;

/* Who makes a call. Either may be NULL. */
typedef struct {
    const Asker *asker;
    const char *name; /* what the client calls itself */
} Requester;

/* `call` tells this call from any other. If the lane's last such call ended with
 * E_APPROVAL_PENDING, this one takes over its request and the answers that it had. Another call
 * that `changes` something voids them. */
Approvals *approvals_begin(Lane *lane, const Settings *settings, Requester requester,
                           const char *call, bool changes);

/* Frees `approvals`, and withdraws its request unless `outcome` is E_APPROVAL_PENDING. */
void approvals_end(Approvals *approvals, ErrorCode outcome);

/* A line about an answer that the user gave to another call after that had ended; or NULL.
 * Borrowed. */
const char *approvals_news(const Approvals *approvals);

/* Reads the grants, once for each call, so that a revoked one ends at once. */
bool approvals_load(Approvals *approvals, Deadline deadline, GError **error);

/* The loaded grants, borrowed: {name: true}, "look" for a site that may only be read, and false for
 * what the user has refused for the task. */
const json_t *approvals_grants(const Approvals *approvals);

/* Adds `learnt` (taken), in that form, to the task's grants. */
void approvals_learn(Approvals *approvals, json_t *learnt);

/* Whether a grant or an answer lets this call use `site`. If so, the task has now been there. */
bool approvals_enter_site(Approvals *approvals, const char *site);

/* E_READ_ONLY if the user lets the task only look at `site`. */
bool approvals_check_changes(const Approvals *approvals, const char *site, GError **error);

/* The sites that are not new: the task has been there and may still use them. As {site: true}. */
json_t *approvals_known_sites(const Approvals *approvals);

typedef enum {
    OFFER_ONCE = 1 << 0,
    OFFER_GRANT = 1 << 1, /* the card's site, for the task or for good */
} Offer;

/* Puts `card` (taken) to the user: {kind, site, what, ...}. `subject` is what the answer binds to;
 * one that this call has had allowed is not asked again. Fails as approvals_refuse and
 * approvals_await do. */
bool approvals_ask(Approvals *approvals, const char *subject, json_t *card, Offer offer,
                   Deadline deadline, GError **error);

/* The answer to a question. E_APPROVAL_PENDING once the call has waited approvalWaitMs in all. */
char *approvals_await(Approvals *approvals, const char *id, Deadline deadline, GError **error);

/* The failure for an answer that is no yes:
 *   E_APPROVAL_DENIED   they said no, or nobody can be asked
 *   E_APPROVAL_VOID     the tab has left the document, or the card has expired
 *   E_STOPPED_BY_USER   they took the tab back */
bool approvals_refuse(const char *answer, GError **error);

/* An object, borrowed, that a repeat of a pending call gets back as it was left. */
json_t *approvals_memo(Approvals *approvals);

/* The lane's task has ended, and its grants and its request with it. */
void approvals_forget_task(Lane *lane);
