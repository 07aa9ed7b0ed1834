#include "page/node_inspection.h"

#include "page/probe_runtime.h"

char *node_inspection_resolve(Document *document, int node, int context_id, Deadline deadline)
{
    json_t *params = json_pack("{s:i,s:s}", "backendNodeId", node, "objectGroup", "inspect");
    if (context_id)
        json_object_set_new(params, "executionContextId", json_integer(context_id));
    json_auto_t *reply = cdp_call(document->session, "DOM.resolveNode", params, deadline, NULL);
    return g_strdup(json_get_string(json_object_get(reply, "object"), "objectId"));
}

/* Hands a closed shadow root to the probe, and to the hook for its listeners. */
static void adopt_root(Document *document, int node, Deadline deadline)
{
    /* The browser's own roots are called closed too, and script that touches one crashes the page.
     */
    json_auto_t *described =
        cdp_call(document->session, "DOM.describeNode",
                 json_pack("{s:i,s:i}", "backendNodeId", node, "depth", 0), deadline, NULL);
    if (!json_member_is(json_object_get(described, "node"), "shadowRootType", "closed"))
        return;
    g_autofree char *ours = node_inspection_resolve(document, node, document->context_id, deadline);
    g_autofree char *pages = node_inspection_resolve(document, node, 0, deadline);
    if (!ours || !pages)
        return;
    cdp_send(document->session, "Runtime.callFunctionOn",
             json_pack("{s:s,s:s,s:[{s:s}]}", "objectId", pages, "functionDeclaration",
                       "function(channel) { dispatchEvent(new CustomEvent(channel + '.root', "
                       "{detail: this})); }",
                       "arguments", "value", page_channel()));
    cdp_send(document->session, "Runtime.callFunctionOn",
             json_pack("{s:s,s:s,s:[{s:s}]}", "objectId", document->probe, "functionDeclaration",
                       "function(root) { this.adoptRoot(root); }", "arguments", "objectId", ours));
    document->roots_found = true;
}

/* Calls a function on the probe that gives an array, and returns that with its nodes described. */
static json_t *describe_nodes(Page *page, Document *document, const char *function,
                              const json_t *argument, Deadline deadline, GError **error)
{
    json_auto_t *reply = NULL;
    json_t *result = probe_runtime_run(
        page, document, "Runtime.callFunctionOn",
        json_pack("{s:s,s:s,s:[{s:O*}],s:s,s:{s:s,s:i,s:{s:i}}}", "objectId", document->probe,
                  "functionDeclaration", function, "arguments", "value", argument, "objectGroup",
                  "inspect", "serializationOptions", "serialization", "deep", "maxDepth", 2,
                  "additionalParameters", "maxNodeDepth", 0),
        &reply, deadline, error);
    json_t *list = json_object_get(json_object_get(result, "deepSerializedValue"), "value");
    return result ? json_incref(list) ?: json_array() : NULL;
}

json_t *node_inspection_lend(Page *page, Document *document, const json_t *ids, const char *group,
                             Deadline deadline, GError **error)
{
    json_auto_t *nodes = describe_nodes(
        page, document, "function(ids) { return ids.map((id) => this.findById(id)); }", ids,
        deadline, error);
    if (!nodes)
        return NULL;
    g_autoptr(GPtrArray) requests = g_ptr_array_new();
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        const json_t *node = json_object_get(json_array_get(nodes, i), "value");
        g_ptr_array_add(requests, cdp_begin(document->session, "DOM.resolveNode",
                                            json_pack("{s:i,s:s}", "backendNodeId",
                                                      json_get_int(node, "backendNodeId", 0),
                                                      "objectGroup", group)));
    }
    json_auto_t *objects = json_array();
    for (guint i = 0; i < requests->len; i++) {
        json_auto_t *reply = cdp_finish(requests->pdata[i], deadline, NULL);
        json_array_append_new(
            objects, json_pack("{s:O}", "objectId",
                               json_object_get(json_object_get(reply, "object"), "objectId")));
    }
    cdp_send(document->session, "Runtime.releaseObjectGroup",
             json_pack("{s:s}", "objectGroup", "inspect"));
    if (json_array_size(objects) == json_array_size(ids))
        return json_incref(objects);
    if (deadline_check(deadline, "the elements", error))
        error_set(error, E_ELEMENT_NOT_FOUND, "an element has left the page; try again");
    return NULL;
}

bool node_inspection_run(Page *page, Document *document, Deadline deadline, GError **error)
{
    json_auto_t *list = describe_nodes(page, document, "function() { return this.takeSuspects(); }",
                                       NULL, deadline, error);
    if (!list)
        return false;
    for (size_t i = 0; i + 1 < json_array_size(list); i += 2) {
        json_t *node = json_object_get(json_array_get(list, i + 1), "value");
        json_t *root = json_object_get(json_object_get(node, "shadowRoot"), "value");
        const char *frame_id = json_get_string(node, "frameId");
        if (frame_id)
            g_hash_table_insert(document->frames,
                                GINT_TO_POINTER(json_get_int(json_array_get(list, i), "value", 0)),
                                g_strdup(frame_id));
        else if (json_member_is(root, "mode", "closed"))
            adopt_root(document, json_get_int(root, "backendNodeId", 0), deadline);
    }
    cdp_send(document->session, "Runtime.releaseObjectGroup",
             json_pack("{s:s}", "objectGroup", "inspect"));
    return true;
}
