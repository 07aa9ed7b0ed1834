/* bridge.h: calling the browser's extension API, in the worker of extension/groups.
 * A Bridge is for one thread at a time. */
#pragma once
#include "browser/browser.h"

/* Zeroed, it is closed. */
typedef struct {
    CdpSession worker; /* being attached keeps it alive */
    char *extension_id, *extension_path;
} Bridge;

/* Loads the extension that `settings` name, or the embedded one, unless the bridge still works. */
bool bridge_open(Bridge *bridge, Browser *browser, const Settings *settings, Deadline deadline,
                 GError **error);

/* The result of chrome.`function`(...arguments), which may be JSON null. Takes `arguments`.
 * E_EVAL when the function refuses. */
json_t *bridge_call(Bridge *bridge, const char *function, json_t *arguments, Deadline deadline,
                    GError **error);

void bridge_clear(Bridge *bridge);
