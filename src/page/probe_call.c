#include "page/probe_call.h"

#include "base/debug.h"
#include "page/node_inspection.h"
#include "page/probe_protocol.h"
#include "page/probe_runtime.h"

enum { MOST_ROOT_ROUNDS = 8 };

static const char CALL[] = "function(method, options) { return this.call(method, options); }";

static json_t *call_params(const Document *document, const char *method, json_t *options)
{
    debug_tell("probe %s", method);
    probe_protocol_assert_options(method, options);
    return json_pack("{s:s,s:s,s:[{s:s},{s:o}],s:b,s:b}", "objectId", document->probe,
                     "functionDeclaration", CALL, "arguments", "value", method, "value",
                     options ?: json_object(), "awaitPromise", true, "returnByValue", true);
}

void document_send(Document *document, const char *method, json_t *options)
{
    if (document->dead)
        json_decref(options);
    else
        cdp_send(document->session, "Runtime.callFunctionOn",
                 call_params(document, method, options));
}

json_t *document_call(Page *page, Document *document, const char *method, json_t *options,
                      Deadline deadline, GError **error)
{
    if (document_is_dead(page, document)) {
        json_decref(options);
        error_set(error, E_STALE_TARGET, "the page moved to another document; take a new snapshot");
        return NULL;
    }
    /* Reading a whole page takes as long as the page is big. */
    if (!json_get_bool(options, "whole", false))
        deadline = deadline_within(deadline, PROBE_TIMEOUT_MS);
    return document_finish(page, document, method, document_begin(document, method, options),
                           deadline, error);
}

CdpRequest *document_begin(Document *document, const char *method, json_t *options)
{
    return cdp_begin(document->session, "Runtime.callFunctionOn",
                     call_params(document, method, options));
}

json_t *document_finish(Page *page, Document *document, const char *method, CdpRequest *request,
                        Deadline deadline, GError **error)
{
    json_auto_t *reply = NULL;
    json_t *result = probe_runtime_finish(page, document, request, &reply, deadline, error);
    if (!result)
        return NULL;
    g_autofree char *text = g_strdup(json_get_text(result, "value"));
    g_clear_pointer(&reply, json_decref);
    json_auto_t *answer = json_parse_repaired(text, strlen(text), NULL);
    json_t *value = json_object_get(answer, "value");
    if (json_get_bool(answer, "gone", false))
        error_set(error, E_ELEMENT_NOT_FOUND, "the element has left the page; take a new snapshot");
    else if (json_get_bool(answer, "badSelector", false))
        error_set(error, E_ELEMENT_NOT_FOUND,
                  "the selector is not valid CSS or XPath; use a ref, or name for text");
    else if (json_get_bool(answer, "prying", false))
        error_set(error, E_POLICY_DENIED,
                  "the selector tests a part of each field's value, and a field holds a secret; "
                  "find the element another way");
    else if (!value)
        error_set(error, E_LIMIT,
                  "the page is nested too deeply to read; read a part of it by selector");
    else if (probe_protocol_check_answer(method, value, error) &&
             (!json_get_int(answer, "suspects", 0) ||
              node_inspection_run(page, document, deadline, error)))
        return json_incref(value);
    return NULL;
}

json_t *document_read(Page *page, Document *document, const char *method, json_t *options,
                      Deadline deadline, GError **error)
{
    return document_read_begun(page, document, method, options, NULL, deadline, error);
}

json_t *document_read_begun(Page *page, Document *document, const char *method, json_t *options,
                            CdpRequest *begun, Deadline deadline, GError **error)
{
    json_auto_t *held = options;
    json_auto_t *first = NULL;
    for (int round = 0;; round++) {
        document->roots_found = false;
        json_t *value =
            begun && !round
                ? document_finish(page, document, method, begun, deadline, error)
                : document_call(page, document, method, json_incref(held), deadline, error);
        /* The probe tells of each change once. */
        if (value && json_object_get(first, "changes"))
            json_object_set(value, "changes", json_object_get(first, "changes"));
        if (!value || !document->roots_found || round == MOST_ROOT_ROUNDS)
            return value;
        json_decref(first);
        first = value;
    }
}

char *document_object(Page *page, Document *document, int id, Deadline deadline, GError **error)
{
    cdp_send(document->session, "Runtime.releaseObjectGroup",
             json_pack("{s:s}", "objectGroup", "element"));
    json_auto_t *reply = NULL;
    json_t *result = probe_runtime_run(
        page, document, "Runtime.callFunctionOn",
        json_pack("{s:s,s:s,s:[{s:i}],s:s}", "objectId", document->probe, "functionDeclaration",
                  "function(id) { return this.findById(id); }", "arguments", "value", id,
                  "objectGroup", "element"),
        &reply, deadline_within(deadline, PROBE_TIMEOUT_MS), error);
    const char *object = json_get_string(result, "objectId");
    if (result && !object)
        error_set(error, E_ELEMENT_NOT_FOUND, "the element has left the page; take a new snapshot");
    return g_strdup(object);
}

json_t *document_call_with_node(Page *page, Document *document, const char *method, int node,
                                Deadline deadline, GError **error)
{
    g_autofree char *object =
        node_inspection_resolve(document, node, document->context_id, deadline);
    json_t *params = call_params(document, method, NULL);
    json_array_set_new(json_object_get(params, "arguments"), 1,
                       json_pack("{s:s}", "objectId", object ?: ""));
    json_auto_t *reply = NULL;
    json_t *result = probe_runtime_run(page, document, "Runtime.callFunctionOn", params, &reply,
                                       deadline, error);
    json_auto_t *answer = json_loads(json_get_text(result, "value"), 0, NULL);
    json_t *value = json_object_get(answer, "value") ?: json_null();
    return result && probe_protocol_check_answer(method, value, error) ? json_incref(value) : NULL;
}
