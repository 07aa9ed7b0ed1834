/* discovery.h: finding the browser that settings select. It only probes, and no result or error
 * but discovery_find's holds an endpoint's URL. Safe on any thread. */
#pragma once
#include "base/deadline.h"
#include "base/settings.h"

/* The browser's socket URL, or E_NO_BROWSER. In order: `ws`, `cdpUrl`, the id in `browser`; else
 * the browser that we launched, the registry's default, then its other enabled entries (with no
 * registry, the known ports). Only `browser: auto` goes on to every known port, 9222 and 9223. */
char *discovery_find(const Settings *settings, Deadline deadline, GError **error);

/* Whether the settings leave the choice open, so that a browser we launch would do. */
bool discovery_is_open(const Settings *settings);

/* Equal for settings that select the same way, until a browser is launched. Probes nothing. */
char *discovery_key(const Settings *settings);

/* [{id, label, port, enabled, status: live|down|disabled, browser, error?}] for each endpoint that
 * the settings could lead to, probed at once. An answer is reused for endpointCacheMs. */
json_t *discovery_probe_all(const Settings *settings, Deadline deadline);
