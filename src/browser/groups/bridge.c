#include "browser/groups/bridge.h"

#include "base/assets.h"
#include "browser/launch/launch.h"
#include "os/file.h"

#define EMBEDDED "extension/groups/"

/* A worker's start has no event that says its API is in place. */
enum { START_POLL_MS = 25 };

void bridge_clear(Bridge *bridge)
{
    g_free(bridge->extension_id);
    g_free(bridge->extension_path);
    *bridge = (Bridge){0};
}

static json_t *evaluate(Bridge *bridge, const char *expression, Deadline deadline, GError **error)
{
    json_auto_t *reply = cdp_call(bridge->worker, "Runtime.evaluate",
                                  json_pack("{s:s,s:b,s:b}", "expression", expression,
                                            "awaitPromise", true, "returnByValue", true),
                                  deadline, error);
    const json_t *thrown = json_object_get(reply, "exceptionDetails");
    if (thrown) {
        const char *words = json_get_text(json_object_get(thrown, "exception"), "description");
        error_set(error, E_EVAL, "the extension refused: %.*s", (int)strcspn(words, "\n"), words);
    }
    if (!reply || thrown)
        return NULL;
    return json_incref(json_object_get(json_object_get(reply, "result"), "value") ?: json_null());
}

json_t *bridge_call(Bridge *bridge, const char *function, json_t *arguments, Deadline deadline,
                    GError **error)
{
    json_auto_t *taken = arguments;
    g_autofree char *list = json_to_text(taken);
    g_autofree char *expression = g_strdup_printf("chrome.%s(...%s)", function, list);
    return evaluate(bridge, expression, deadline, error);
}

static bool works(Bridge *bridge, Deadline deadline)
{
    json_auto_t *ready = bridge->worker.cdp
                             ? evaluate(bridge, "!!globalThis.chrome?.tabGroups", deadline, NULL)
                             : NULL;
    return json_is_true(ready);
}

static char *write_embedded(const Settings *settings, GError **error)
{
    g_autofree char *dir = launch_folder(settings, EMBEDDED);
    file_make_folder(dir);
    for (const Asset *asset = asset_table; asset->path; asset++) {
        if (!g_str_has_prefix(asset->path, EMBEDDED))
            continue;
        g_autofree char *path = g_build_filename(dir, asset->path + strlen(EMBEDDED), NULL);
        if (!file_save(path, asset->data, (gssize)asset->size, SAVE_IN_PLACE, error))
            return NULL;
    }
    return g_canonicalize_filename(dir, NULL);
}

static bool load(Bridge *bridge, Browser *browser, const Settings *settings, Deadline deadline,
                 GError **error)
{
    if (settings->extension_id && !settings->extension_path) {
        bridge->extension_id = g_strdup(settings->extension_id);
        return true;
    }
    bridge->extension_path = g_strdup(settings->extension_path) ?: write_embedded(settings, error);
    if (!bridge->extension_path)
        return false;
    json_auto_t *loaded =
        cdp_call(browser_session(browser), "Extensions.loadUnpacked",
                 json_pack("{s:o}", "path", json_text(bridge->extension_path)), deadline, error);
    bridge->extension_id = g_strdup(json_get_string(loaded, "id"));
    return loaded != NULL;
}

static void detach(Bridge *bridge, Browser *browser)
{
    if (bridge->worker.cdp)
        browser_detach(browser, bridge->worker);
    bridge->worker.cdp = NULL;
}

/* Loading an extension again replaces its worker, so the one that is listed may be on its way out.
 */
static bool try_worker(Bridge *bridge, Browser *browser, Deadline deadline)
{
    json_auto_t *listed =
        cdp_call(browser_session(browser), "Target.getTargets",
                 json_pack("{s:[{s:s}]}", "filter", "type", "service_worker"), deadline, NULL);
    g_autofree char *origin = g_strdup_printf("chrome-extension://%s/", bridge->extension_id);
    size_t i;
    json_t *target;
    json_array_foreach (json_object_get(listed, "targetInfos"), i, target) {
        if (g_str_has_prefix(json_get_text(target, "url"), origin) &&
            browser_attach(browser, json_get_text(target, "targetId"), &bridge->worker, deadline,
                           NULL) &&
            works(bridge, deadline))
            return true;
        detach(bridge, browser);
    }
    return false;
}

bool bridge_open(Bridge *bridge, Browser *browser, const Settings *settings, Deadline deadline,
                 GError **error)
{
    enum { ANSWER_TIMEOUT_MS = 2000 }; /* a worker that was stopped never answers */
    if (works(bridge, deadline_within(deadline, ANSWER_TIMEOUT_MS)))
        return true;
    detach(bridge, browser);
    bridge_clear(bridge);
    if (!load(bridge, browser, settings, deadline, error))
        return false;
    while (!try_worker(bridge, browser, deadline_within(deadline, ANSWER_TIMEOUT_MS)))
        if (!deadline_sleep(deadline, START_POLL_MS, "the extension's worker", error))
            return false;
    return true;
}
