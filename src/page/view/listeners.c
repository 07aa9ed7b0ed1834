#include "page/view/listeners.h"

#include "base/assets.h"

enum { MOST_NODES = 3000 };

#define GROUP "listeners"

/* An expression for the hook's `listenersOf`. */
static char *listeners_expression(Page *page)
{
    if (!browser_is_users(page->browser))
        return g_strdup("getEventListeners");
    return g_strdup_printf(
        "(%s)('%s')", asset_function("src/page/probe/page_world/listeners.js", "trackListeners"),
        page_channel());
}

static void install_hook(Page *page, CdpSession session)
{
    g_autofree char *listeners = listeners_expression(page);
    g_autofree char *stand_ins =
        browser_is_users(page->browser)
            ? g_strdup("")
            : g_strdup_printf("(%s)(hooked, '%s');",
                              asset_function("src/page/probe/page_world/stand_ins.js", "standIn"),
                              page_channel());
    g_autofree char *hook = g_strdup_printf(
        "{ const hooked = (%s)('%s', %s); %s (%s)(hooked, %s); (%s)(hooked, '%s'); }",
        asset_function("src/page/probe/page_world/hook.js", "hook"), page_channel(), listeners,
        stand_ins, asset_function("src/page/probe/page_world/browser_windows.js", "guardWindows"),
        browser_is_users(page->browser) ? "true" : "false",
        asset_function("src/page/probe/page_world/dry_run.js", "stopWrites"), page_channel());
    cdp_send(session, "Page.addScriptToEvaluateOnNewDocument",
             json_pack("{s:s,s:b,s:b}", "source", hook, "includeCommandLineAPI", true,
                       "runImmediately", true));
}

const PagePart hook_part = {.follow = install_hook};

/* {backendNodeId: [type]} for the document and the frames that share its process. */
static json_t *read_listeners(CdpSession session, Deadline deadline)
{
    json_auto_t *root = cdp_call(
        session, "Runtime.evaluate",
        json_pack("{s:s,s:s}", "expression", "document", "objectGroup", GROUP), deadline, NULL);
    json_auto_t *found =
        cdp_call(session, "DOMDebugger.getEventListeners",
                 json_pack("{s:s,s:i,s:b}", "objectId",
                           json_get_text(json_object_get(root, "result"), "objectId"), "depth", -1,
                           "pierce", true),
                 deadline, NULL);
    json_t *nodes = json_object(), *listener;
    size_t i;
    json_array_foreach (json_object_get(found, "listeners"), i, listener) {
        char node[16];
        g_snprintf(node, sizeof node, "%d", json_get_int(listener, "backendNodeId", 0));
        if (!json_object_get(nodes, node) && json_object_size(nodes) < MOST_NODES)
            json_object_set_new(nodes, node, json_array());
        json_array_append(json_object_get(nodes, node), json_object_get(listener, "type"));
    }
    return nodes;
}

void listeners_catch_up(Page *page, Document *document, Deadline deadline)
{
    CdpSession session = document->session;
    bool has_own_process =
        !document->parent || !g_str_equal(document->parent->session.id, session.id);
    if (!browser_is_users(page->browser) || document->commits || !has_own_process)
        return;
    json_auto_t *nodes = read_listeners(session, deadline);
    GQueue requests = G_QUEUE_INIT;
    const char *node;
    json_t *types;
    json_object_foreach (nodes, node, types)
        g_queue_push_tail(&requests, cdp_begin(session, "DOM.resolveNode",
                                               json_pack("{s:i,s:s}", "backendNodeId",
                                                         (int)g_ascii_strtoll(node, NULL, 10),
                                                         "objectGroup", GROUP)));
    json_object_foreach (nodes, node, types) {
        json_auto_t *resolved = cdp_finish(g_queue_pop_head(&requests), deadline, NULL);
        const char *object = json_get_string(json_object_get(resolved, "object"), "objectId");
        if (object)
            cdp_send(session, "Runtime.callFunctionOn",
                     json_pack("{s:s,s:s,s:[{s:s},{s:O}]}", "objectId", object,
                               "functionDeclaration",
                               "function(channel, types) { dispatchEvent(new CustomEvent(channel + "
                               "'.listened', {detail: {target: this, types}})); }",
                               "arguments", "value", page_channel(), "value", types));
    }
    cdp_send(session, "Runtime.releaseObjectGroup", json_pack("{s:s}", "objectGroup", GROUP));
}
