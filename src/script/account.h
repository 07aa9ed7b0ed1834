/* account.h: what a script has done and printed, kept short for its reply. Pure. */
#pragma once
#include "base/error.h"
#include "base/json.h"

typedef struct Account Account;

Account *account_new(void);
void account_free(Account *account);

/* A step's own text. Its first line is folded with those of the steps that came from the same
 * `site` in the script, which may be NULL; each other line with those that differ only in numbers.
 */
void account_add_step(Account *account, const char *site, const char *text);

/* Appends the folded lines, each ending with a line break. */
void account_append_steps(const Account *account, GString *out);

/* A logged line, or the returned value. E_LIMIT once there is too much. */
bool account_add_output(Account *account, const char *text, GError **error);

/* Borrowed: all of that, a line each. */
const char *account_output(const Account *account);
