/* url.h: which URLs may be opened or attached to. Pure. */
#pragma once
#include "base/settings.h"

/* Checks a URL that a caller gave, and returns the one to open. A bare host gets https, or http
 * when it is local, an IP address or has a port. E_BAD_ARG when it does not parse, or when parsers
 * could disagree on its host; E_POLICY_DENIED for a scheme other than http(s) and about:blank, or
 * an origin that `settings` rule out. */
char *url_admit(const char *input, const Settings *settings, GError **error);

/* The same rules for a URL that the browser reported; "" counts as about:blank. */
bool url_check(const char *url, const Settings *settings, GError **error);

/* Whether the scheme alone would pass. */
bool url_is_web(const char *url);

/* Whether allowedOrigins or blockedOrigins is set. */
bool url_has_rules(const Settings *settings);

/* `url` without userinfo, query and fragment. */
char *url_bare(const char *url);

/* The origin of an http(s) URL that the browser has normalised; NULL for any other. */
char *url_origin(const char *url);

/* What an approval is for: the origin, in one spelling however the URL wrote it. NULL for a URL
 * that is not http(s), or does not pass url_check's parsing. */
char *url_site(const char *url);

/* Tries an http(s) URL on one rule of the kind that allowedOrigins holds. False when that is not a
 * rule. */
bool url_matches_rule(const char *url, const char *rule, bool *matches);

/* Whether the rules allow a cookie of that domain, which has no scheme or port. With a leading dot,
 * it is enough that a host below it is allowed. */
bool url_allows_cookie_domain(const char *domain, const Settings *settings);

/* Whether one of `rules`, written as in allowedOrigins, covers the URL's origin. */
bool url_is_listed(const char *url, GStrv rules);

/* Its path and its hash route, without the origin or any query. */
char *url_place(const char *url);
