/* manifest.h: all that the DSH plugin is told, so that it need know nothing of tools or settings.
 */
#pragma once
#include "base/settings.h"

/* The source of this process, with the plugin's configuration as its flags. */
json_t *manifest_source(json_t *config);

/* {protocol, maxRequestBytes,
 *  tools: [{name, description, parameters, timeoutMs, concurrent, kind, cards}],
 *  skill: {name, description, content},
 *  settings,       `source`, to be sent with each request
 *  sessionIdleMs,
 *  lost,           the failure of a call that the daemon never answered
 *  problem?}       a mistake in the settings, which every call will report too */
json_t *manifest_new(json_t *source);
