/* asking.h: putting a card to the user during a call, and waiting for the answer. */
#pragma once
#include "dispatch/tool.h"

/* Returns a yes; or ANSWER_NONE, failing as asking_refuse does or with the job's cancel. `card`
 * needs no id and no task. */
Answer asking_put(Call *call, Card card, GError **error);

/* The failure for an answer that is no yes:
 *   E_APPROVAL_DENIED   they said no, or nobody can be asked
 *   E_APPROVAL_VOID     the tab has left the document, or the card has expired
 *   E_STOPPED_BY_USER   they took the tab back */
bool asking_refuse(Answer answer, GError **error);
