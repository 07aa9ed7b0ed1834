/* approval.h: what the user has allowed one call, and asking them for more. In their own browser
 * the extension asks, and keeps the grants; elsewhere the calling client asks, and the lane keeps
 * them. Whatever names a site or asks needs holding_connect earlier in the turn. */
#pragma once
#include "task/lane.h"
#include "task/question.h"

typedef struct Approvals Approvals;

/* `call` tells this call from any other. If the lane's last such call ended with
 * E_APPROVAL_PENDING, this one takes over its request and the answers that it had. Another call
 * that `changes` something voids them. `asker` may be NULL. */
Approvals *approvals_begin(Lane *lane, const Settings *settings, const Asker *asker,
                           const char *call, bool changes);

/* Frees `approvals`, and withdraws its request unless `outcome` is E_APPROVAL_PENDING. */
void approvals_end(Approvals *approvals, ErrorCode outcome);

/* Reads the grants, once for each call, so that a revoked one ends at once. */
bool approvals_load(Approvals *approvals, Deadline deadline, GError **error);

/* Whether a grant or an answer lets this call use `site`. If so, the task has now been there. */
bool approvals_enter_site(Approvals *approvals, const char *site);

/* The sites that are not new: the task has been there and may still use them. As {site: true}. */
json_t *approvals_known_sites(const Approvals *approvals);

typedef enum {
    OFFER_ONCE = 1 << 0,
    OFFER_GRANT = 1 << 1, /* the card's site, for the task or for good */
} Offer;

/* Puts `card` (taken) to the user: {kind, site, what, why?, detail?, targetId?}. `subject` is
 * what the answer binds to; one that this call has had allowed is not asked again. Fails with:
 *   E_APPROVAL_DENIED   they said no, or nobody can be asked
 *   E_APPROVAL_PENDING  the call has waited approvalWaitMs in all
 *   E_APPROVAL_VOID     the tab has left the document */
bool approvals_ask(Approvals *approvals, const char *subject, json_t *card, Offer offer,
                   Deadline deadline, GError **error);

/* Whether the user has allowed this call's very action or script; or else has granted `endpoint`,
 * which is a write's method and URL, or NULL. */
bool approvals_cover_writes(const Approvals *approvals, const char *endpoint);

/* An object, borrowed, that a repeat of a pending call gets back as it was left. */
json_t *approvals_memo(Approvals *approvals);

/* Told of each request ("asked") and of its answer, on the call's thread. Set it before any call.
 */
typedef void (*ApprovalObserver)(const char *lane, const json_t *card, const char *decision);
void approvals_observe(ApprovalObserver observer);

/* The lane's task has ended, and its grants and its request with it. */
void approvals_forget_task(Lane *lane);
