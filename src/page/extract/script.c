#include "page/extract/script.h"

#include "base/text.h"
#include "page/drawing.h"
#include "page/frames.h"
#include "page/input/intent.h"
#include "page/input/stored_secrets.h"
#include "page/node_inspection.h"

enum { SCRIPT_TIMEOUT_MS = 10000 };

/* By value, DevTools gives {} for a node, a date, a map or an error. */
static const char TO_JSON[] =
    "async function() {"
    "  const seen = [];"
    "  const plain = (v) => {"
    "    if (typeof v === 'bigint' || typeof v === 'function' || typeof v === 'symbol') return "
    "String(v);"
    "    if (v === null || typeof v !== 'object') return v;"
    "    if (v instanceof Node) return v.nodeType === 1 ? `<${v.localName}${v.id ? '#' + v.id : "
    "''}>` : v.nodeValue ?? v.nodeName;"
    "    if (v instanceof Error || v instanceof RegExp || v === window) return String(v);"
    "    if (typeof v.toJSON === 'function') return v.toJSON();"
    "    if (seen.includes(v) || seen.length > 100) return '[circular]';"
    "    seen.push(v);"
    "    const copy = v instanceof Map || !v[Symbol.iterator] ? {} : [];"
    "    if (Array.isArray(copy)) for (const item of v) copy.push(plain(item) ?? null);"
    "    else for (const [key, item] of v instanceof Map ? v : Object.entries(v)) copy[key] = "
    "plain(item);"
    "    seen.pop();"
    "    return copy;"
    "  };"
    "  return plain(await this);"
    "}";

json_t *script_list_frames(Page *page, Deadline deadline, GError **error)
{
    g_autoptr(GPtrArray) documents = document_all(page, deadline, error);
    if (!documents)
        return NULL;
    json_t *frames = json_array();
    for (guint i = 0; i < documents->len; i++) {
        Document *document = documents->pdata[i];
        json_auto_t *identity = document_call(page, document, "frameIdentity", NULL,
                                              deadline_within(deadline, FRAME_TIMEOUT_MS), NULL);
        if (identity)
            json_array_append_new(frames,
                                  json_pack("{s:s,s:s,s:s,s:s?}", "frameId", document->frame_id,
                                            "url", json_get_text(identity, "url"), "name",
                                            json_get_text(identity, "name"), "parentFrameId",
                                            document->parent ? document->parent->frame_id : NULL));
    }
    return frames;
}

Document *script_find_frame(Page *page, const char *frame_id, const char *url_part,
                            Deadline deadline, GError **error)
{
    if (!frame_id && !url_part)
        return document_main(page, deadline, error);
    g_autoptr(GPtrArray) documents = document_all(page, deadline, error);
    if (!documents)
        return NULL;
    /* The main frame goes last, since its URL often holds a frame's. */
    for (guint i = 1; i <= documents->len; i++) {
        Document *document = documents->pdata[i % documents->len];
        json_auto_t *identity =
            frame_id ? NULL : document_call(page, document, "frameIdentity", NULL, deadline, NULL);
        if (frame_id ? g_str_equal(document->frame_id, frame_id)
                     : identity && strstr(json_get_text(identity, "url"), url_part))
            return document;
    }
    error_set(error, E_FRAME_NOT_FOUND,
              "there is no such frame; browser_extract mode frames lists them");
    return NULL;
}

static bool find_context(Page *page, const Document *document, MainContext *context, GError **error)
{
    LOCK_SCOPE(&page->lock);
    const MainContext *found = g_hash_table_lookup(page->contexts, document->frame_id);
    if (!found)
        return error_set(error, E_FRAME_NOT_FOUND,
                         "that frame runs no script; read it with mode text");
    *context = *found;
    return true;
}

static json_t *run(CdpSession session, const char *command, json_t *params, Deadline deadline,
                   GError **error)
{
    g_autoptr(GError) cause = NULL;
    json_auto_t *reply = cdp_call(session, command, params, deadline, &cause);
    const json_t *thrown = json_object_get(reply, "exceptionDetails");
    const json_t *exception = json_object_get(thrown, "exception");
    if (thrown) {
        g_autofree char *other = json_to_text(json_object_get(exception, "value"));
        const char *words = json_get_string(exception, "description")
                                ?: *other ? other
                                          : json_get_text(thrown, "text");
        g_autofree char *first = g_strndup(words, strcspn(words, "\n"));
        g_autofree char *quoted = text_quoted(first, 400);
        error_set(error, E_EVAL, "the script threw %s; mend it", quoted);
    } else if (error_code(cause) == E_TIMEOUT ||
               (error_code(cause) == E_CDP && (strstr(cause->message, "terminated") ||
                                               strstr(cause->message, "Internal error")))) {
        /* Only an expression can be given a limit of its own. */
        if (error_code(cause) == E_TIMEOUT && !g_str_equal(command, "Runtime.evaluate"))
            cdp_send(session, "Runtime.terminateExecution", NULL);
        error_set(error, E_TIMEOUT,
                  "the script did not end within 10 s; make it shorter, or use browser_wait");
    } else if (error_code(cause) == E_CDP) {
        error_set(error, E_EVAL, "the script ran, but its result was lost (%s); take a snapshot",
                  cause->message);
    } else if (cause) {
        error_pass(error, g_steal_pointer(&cause));
    } else {
        return json_incref(json_object_get(reply, "result"));
    }
    return NULL;
}

/* Calls the function that `function` is the object of. */
static json_t *call_with_elements(Page *page, PageScript script, CdpSession session,
                                  const json_t *function, Deadline deadline, GError **error)
{
    json_t *objects = json_array_size(script.elements)
                          ? node_inspection_lend(page, script.document, script.elements, "script",
                                                 deadline, error)
                          : json_array();
    if (!objects)
        return NULL;
    return run(session, "Runtime.callFunctionOn",
               json_pack("{s:s,s:s,s:o,s:b,s:b,s:s}", "objectId",
                         json_get_text(function, "objectId"), "functionDeclaration",
                         "function(...elements) { return this(elements); }", "arguments", objects,
                         "awaitPromise", true, "userGesture", true, "objectGroup", "script"),
               deadline, error);
}

bool script_evaluate(Page *page, PageScript script, json_t **value, Deadline deadline,
                     GError **error)
{
    Document *document = script.document;
    const char *expression = script.expression;
    if (!stored_secrets_check_absent(page, "script", deadline, error))
        return false;
    if (!intent_admit(page, (Intent){INTENT_SCRIPT, document, .script = script.whole ?: expression},
                      error))
        return false;
    stored_secrets_note_script(page);
    MainContext context = {page->session};
    if (document && document->parent && !find_context(page, document, &context, error))
        return false;
    deadline = deadline_within(deadline, SCRIPT_TIMEOUT_MS + 500);
    json_t *params = json_pack("{s:s,s:b,s:b,s:b,s:i,s:s}", "expression", expression, "replMode",
                               true, "awaitPromise", true, "userGesture", true, "timeout",
                               SCRIPT_TIMEOUT_MS, "objectGroup", "script");
    if (context.id)
        json_object_set_new(params, "contextId", json_integer(context.id));
    drawing_keep(page);
    json_auto_t *result = run(context.session, "Runtime.evaluate", params, deadline, error);
    if (result && script.elements) {
        json_auto_t *function = result;
        result = call_with_elements(page, script, context.session, function, deadline, error);
    }
    const char *object = json_get_string(result, "objectId");
    if (object && !json_member_is(result, "type", "symbol")) {
        json_t *copy = run(context.session, "Runtime.callFunctionOn",
                           json_pack("{s:s,s:s,s:b,s:b}", "objectId", object, "functionDeclaration",
                                     TO_JSON, "awaitPromise", true, "returnByValue", true),
                           deadline, error);
        json_decref(result);
        result = copy;
    }
    if (object || script.elements)
        cdp_send(context.session, "Runtime.releaseObjectGroup",
                 json_pack("{s:s}", "objectGroup", "script"));
    *value =
        json_incref(json_object_get(result, "value") ?: json_object_get(result, "description"));
    return result != NULL;
}

bool script_evaluate_and_settle(Page *page, PageScript script, json_t **value, bool *started,
                                GString *pending, Deadline deadline, GError **error)
{
    g_auto(Action) action = {0};
    action_init(&action, page, NULL, deadline);
    /* This also finds out whether the main frame has moved on to another document. */
    json_auto_t *summary = script.document ? json_null()
                                           : document_call_main(page, &script.document, "summary",
                                                                NULL, deadline, error);
    if (!summary ||
        !settle_begin(page, &action.cause, script.document, 0, TIMER_MS, deadline, error) ||
        !script_evaluate(page, script, value, deadline, error))
        return false;
    *started = settle_has_started(page, &action.cause, deadline);
    bool settled = !*started || action_settle(&action, error);
    g_string_append(pending, action.pending->str);
    return settled;
}
