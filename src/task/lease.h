/* lease.h: the exclusive use of a tab, for one call. Safe on any thread. */
#pragma once
#include "base/deadline.h"
#include "base/json.h"

/* Takes the tab for `lane`, which may hold it already. When another lane has it, waits `wait_ms`
 * and then fails with E_LOCK_TIMEOUT, or with E_TAB_LOCKED when that is 0. */
bool lease_take(const char *target_id, const char *lane, int wait_ms, Deadline deadline,
                GError **error);

void lease_drop_all(const char *lane);

/* [{targetId, taskId, depth, acquiredAt}] */
json_t *lease_list(void);
