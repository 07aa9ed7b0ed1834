/* url.h: which URLs may be opened or attached to. Pure. */
#pragma once
#include "base/settings.h"

/* Checks a URL that a caller gave, and returns the one to open. E_BAD_ARG when it does not parse;
 * E_POLICY_DENIED for a scheme other than http(s) and about:blank, or an origin that `settings`
 * rule out. */
char *url_admit(const char *input, const Settings *settings, GError **error);

/* The same rules for a URL that the browser reported. */
bool url_check(const char *url, const Settings *settings, GError **error);
