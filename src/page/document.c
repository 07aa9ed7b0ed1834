#include "page/document.h"

#include "base/assets.h"
#include "base/text.h"
#include "page/loading.h"
#include "page/view/listeners.h"
#include "page/view/refs.h"
#include "policy/url.h"

enum { MOST_DOCUMENTS = 200, MOST_ROOT_ROUNDS = 8 };

static const char CALL[] = "function(method, options) { return this.call(method, options); }";

struct Documents {
    GPtrArray *all;
    guint last_serial;
};

static char *probe_source;

/* The modules become one script by sharing a scope: their imports and exports are dropped. */
static void join_probe(void)
{
    GString *source = g_string_new("(() => {'use strict';\n");
    for (const Asset *asset = asset_table; asset->path; asset++) {
        if (!g_str_has_prefix(asset->path, "src/page/probe/") ||
            g_str_has_suffix(asset->path, "/hook.js"))
            continue;
        for (const char *line = asset->data, *end; *line; line = end + (*end != '\0')) {
            end =
                g_str_has_prefix(line, "import ") ? strstr(line, ";\n") + 1 : strchrnul(line, '\n');
            line += strspn(line, " ");
            if (g_str_has_prefix(line, "import ") || g_str_has_prefix(line, "//"))
                continue;
            if (g_str_has_prefix(line, "export "))
                line += strlen("export ");
            g_string_append_len(source, line, end - line);
            g_string_append_c(source, '\n');
        }
    }
    g_string_append_printf(source, "return start('%s');})()", page_channel());
    probe_source = g_string_free(source, FALSE);
}

static void document_free(gpointer data)
{
    Document *document = data;
    g_free(document->frame_id);
    g_free(document->probe);
    g_hash_table_unref(document->frames);
    g_free(document);
}

Documents *documents_new(void)
{
    Documents *documents = g_new0(Documents, 1);
    documents->all = g_ptr_array_new_with_free_func(document_free);
    return documents;
}

void documents_free(Documents *documents)
{
    g_ptr_array_unref(documents->all);
    g_free(documents);
}

static bool is_dead(Page *page, const Document *document)
{
    for (; document->parent; document = document->parent)
        if (document->dead)
            return true;
    return document->dead || document->commits != loading_now(page).commits;
}

static bool has_context(Page *page, const Document *document)
{
    LOCK_SCOPE(&page->lock);
    return g_hash_table_contains(page->contexts, document->frame_id);
}

void documents_sweep(Page *page)
{
    GPtrArray *all = page->documents->all;
    /* A child comes after its parent, so going backwards frees it first. */
    for (guint i = 0; all->len > MOST_DOCUMENTS / 2 && i < all->len; i++) {
        Document *document = all->pdata[i];
        document->dead |= document->parent && !has_context(page, document);
    }
    for (guint i = all->len; i-- > 0;)
        if (is_dead(page, all->pdata[i]))
            g_ptr_array_remove_index(all, i);
    if (all->len)
        ref_table_trim(page->refs, ((Document *)all->pdata[0])->serial);
}

void documents_stop(Page *page)
{
    for (guint i = 0; i < page->documents->all->len; i++)
        document_send(page->documents->all->pdata[i], "stop", NULL);
}

Document *document_find(Page *page, guint serial)
{
    for (guint i = 0; i < page->documents->all->len; i++) {
        Document *document = page->documents->all->pdata[i];
        if (document->serial == serial)
            return is_dead(page, document) ? NULL : document;
    }
    return NULL;
}

static Document *find_in_frame(Page *page, const char *frame_id)
{
    for (guint i = 0; i < page->documents->all->len; i++) {
        Document *document = page->documents->all->pdata[i];
        if (g_str_equal(document->frame_id, frame_id) && !is_dead(page, document))
            return document;
    }
    return NULL;
}

/* Words a failure of the protocol as what it means for the document. Takes `cause`. */
static void explain(Page *page, Document *document, GError *cause, GError **error)
{
    ErrorCode code = error_code(cause);
    bool frame_closed = code == E_TARGET_CLOSED && document->parent &&
                        page_check_usable(page, NULL) && !page_is_gone(page);
    if (code == E_CDP || frame_closed) {
        document->dead = true;
        error_set(error, E_STALE_TARGET, "the page moved to another document; take a new snapshot");
    } else if (code == E_TIMEOUT && loading_is_leaving(page)) {
        error_set(error, E_TIMEOUT, "the next page has not come yet; wait, or open another URL");
    } else if (code == E_TIMEOUT) {
        error_set(error, E_TIMEOUT, "the page is not responding; wait, or navigate away from it");
    } else {
        g_propagate_error(error, g_steal_pointer(&cause));
    }
    g_clear_error(&cause);
}

/* The "result" of a Runtime command, whose reply is kept in `*reply`. */
static json_t *run(Page *page, Document *document, const char *command, json_t *params,
                   json_t **reply, Deadline deadline, GError **error)
{
    GError *cause = NULL;
    *reply = cdp_call(document->session, command, params, deadline, &cause);
    json_t *thrown = json_object_get(*reply, "exceptionDetails");
    if (!*reply) {
        explain(page, document, cause, error);
        return NULL;
    }
    if (thrown) {
        const char *words = json_get_text(json_object_get(thrown, "exception"), "description");
        g_autofree char *quoted = text_quoted(words, 200);
        error_set(error, E_EVAL, "the page could not be read (%s); take a new snapshot, or reload",
                  quoted);
        return NULL;
    }
    return json_object_get(*reply, "result") ?: json_null();
}

static Document *install(Page *page, const char *frame_id, Document *parent, int owner,
                         Deadline deadline, GError **error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, join_probe);
    Document *document = g_new0(Document, 1);
    document->serial = ++page->documents->last_serial;
    document->frame_id = g_strdup(frame_id);
    document->session =
        parent ? page_frame_session(page, frame_id, parent->session) : page->session;
    document->parent = parent;
    document->owner = owner;
    document->frames = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    document->dead = true;
    g_ptr_array_add(page->documents->all, document);

    GError *cause = NULL;
    deadline = deadline_within(deadline, PROBE_TIMEOUT_MS);
    json_auto_t *world = cdp_call(
        document->session, "Page.createIsolatedWorld",
        json_pack("{s:s,s:s}", "frameId", frame_id, "worldName", page_channel()), deadline, &cause);
    if (!world || !cdp_sync(page->session.cdp, deadline, &cause)) {
        explain(page, document, cause, error);
        return NULL;
    }
    document->commits = loading_now(page).commits;
    document->context_id = json_get_int(world, "executionContextId", 0);
    json_auto_t *reply = NULL;
    json_t *probe =
        run(page, document, "Runtime.evaluate",
            json_pack("{s:s,s:i}", "expression", probe_source, "contextId", document->context_id),
            &reply, deadline, error);
    if (!probe)
        return NULL;
    document->probe = g_strdup(json_get_text(probe, "objectId"));
    document->dead = false;
    listeners_catch_up(page, document, deadline_within(deadline, PROBE_TIMEOUT_MS / 2));
    return document;
}

Document *document_main(Page *page, Deadline deadline, GError **error)
{
    /* The page may have gone somewhere forbidden since the call began. */
    g_autofree char *url = page_url(page);
    if (!url_check(url, page->settings, error))
        return NULL;
    return find_in_frame(page, page->target_id)
               ?: install(page, page->target_id, NULL, 0, deadline, error);
}

/* These take their content from the parent, whose URL has passed. */
static bool is_inherited(const char *url)
{
    return g_str_has_prefix(url, "about:") || g_str_has_prefix(url, "data:") ||
           g_str_has_prefix(url, "blob:");
}

Document *document_child(Page *page, Document *parent, int owner, Deadline deadline, GError **error)
{
    const char *frame_id = g_hash_table_lookup(parent->frames, GINT_TO_POINTER(owner));
    if (!frame_id || page->documents->all->len > 4 * MOST_DOCUMENTS) {
        error_set(error, E_FRAME_NOT_FOUND, "the frame has no document yet; look again");
        return NULL;
    }
    Document *child = find_in_frame(page, frame_id);
    if (child)
        return child;
    child = install(page, frame_id, parent, owner, deadline, error);
    json_auto_t *summary =
        child ? document_call(page, child, "summary", NULL, deadline, error) : NULL;
    const char *url = json_get_text(summary, "url");
    if (g_str_has_prefix(url, "chrome-error:"))
        error_set(error, E_NAVIGATION, "the frame failed to load, or was blocked");
    else if (summary && (is_inherited(url) || url_check(url, page->settings, error)))
        return child;
    if (child)
        child->dead = true;
    return NULL;
}

GPtrArray *document_all(Page *page, Deadline deadline, GError **error)
{
    Document *main = NULL;
    json_t *list = document_call_main(page, &main, "listFrames", NULL, deadline, error);
    if (!list)
        return NULL;
    GPtrArray *all = g_ptr_array_new();
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)json_decref);
    g_ptr_array_add(all, main);
    g_ptr_array_add(lists, list);
    for (guint next = 0; next < all->len; next++) {
        size_t i;
        json_t *owner;
        json_array_foreach (json_object_get(lists->pdata[next], "frames"), i, owner) {
            Deadline soon = deadline_within(deadline, FRAME_TIMEOUT_MS);
            Document *child = NULL;
            list = NULL;
            /* The first try may only find out that the frame has moved on. */
            for (int tries = 0;
                 tries < 2 && !list && (!child || child->dead) && all->len < MOST_DOCUMENTS;
                 tries++) {
                child = document_child(page, all->pdata[next], (int)json_integer_value(owner), soon,
                                       NULL);
                list = child ? document_read(page, child, "listFrames", NULL, soon, NULL) : NULL;
            }
            if (list) {
                g_ptr_array_add(all, child);
                g_ptr_array_add(lists, list);
            }
        }
    }
    return all;
}

static json_t *call_params(const Document *document, const char *method, json_t *options)
{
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

static char *resolve_node(Document *document, int node, int context_id, Deadline deadline)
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
    g_autofree char *ours = resolve_node(document, node, document->context_id, deadline);
    g_autofree char *pages = resolve_node(document, node, 0, deadline);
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

/* Script cannot see a closed shadow root or a frame's id, but DevTools' description of a node has
 * both. */
static bool inspect_suspects(Page *page, Document *document, Deadline deadline, GError **error)
{
    json_auto_t *reply = NULL;
    json_t *result =
        run(page, document, "Runtime.callFunctionOn",
            json_pack("{s:s,s:s,s:s,s:{s:s,s:i,s:{s:i}}}", "objectId", document->probe,
                      "functionDeclaration", "function() { return this.takeSuspects(); }",
                      "objectGroup", "inspect", "serializationOptions", "serialization", "deep",
                      "maxDepth", 2, "additionalParameters", "maxNodeDepth", 0),
            &reply, deadline, error);
    if (!result)
        return false;
    json_t *list = json_object_get(json_object_get(result, "deepSerializedValue"), "value");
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

json_t *document_call(Page *page, Document *document, const char *method, json_t *options,
                      Deadline deadline, GError **error)
{
    if (is_dead(page, document)) {
        json_decref(options);
        error_set(error, E_STALE_TARGET, "the page moved to another document; take a new snapshot");
        return NULL;
    }
    /* Reading a whole page takes as long as the page is big. */
    if (!json_get_bool(options, "whole", false))
        deadline = deadline_within(deadline, PROBE_TIMEOUT_MS);
    json_auto_t *reply = NULL;
    json_t *result = run(page, document, "Runtime.callFunctionOn",
                         call_params(document, method, options), &reply, deadline, error);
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
                  "the selector is not valid CSS; use a ref, or name for text");
    else if (!value)
        error_set(error, E_LIMIT,
                  "the page is nested too deeply to read; read a part of it by selector");
    else if (!json_get_int(answer, "suspects", 0) ||
             inspect_suspects(page, document, deadline, error))
        return json_incref(value);
    return NULL;
}

json_t *document_read(Page *page, Document *document, const char *method, json_t *options,
                      Deadline deadline, GError **error)
{
    json_auto_t *held = options;
    json_auto_t *first = NULL;
    for (int round = 0;; round++) {
        document->roots_found = false;
        json_t *value = document_call(page, document, method, json_incref(held), deadline, error);
        /* The probe tells of each change once. */
        if (value && json_object_get(first, "changes"))
            json_object_set(value, "changes", json_object_get(first, "changes"));
        if (!value || !document->roots_found || round == MOST_ROOT_ROUNDS)
            return value;
        json_decref(first);
        first = value;
    }
}

json_t *document_call_main(Page *page, Document **used, const char *method, json_t *options,
                           Deadline deadline, GError **error)
{
    json_auto_t *held = options;
    for (int tries = 1;; tries++) {
        GError *cause = NULL;
        Document *document = document_main(page, deadline, &cause);
        json_t *value =
            document ? document_read(page, document, method, json_incref(held), deadline, &cause)
                     : NULL;
        if (used)
            *used = document;
        if (value)
            return value;
        if (error_code(cause) != E_STALE_TARGET || tries == 5) {
            error_pass(error, cause);
            return NULL;
        }
        g_error_free(cause);
        if (!cdp_sync(page->session.cdp, deadline, error))
            return NULL;
        /* Whatever has been parsed by then is worth reading. */
        (void)loading_wait(page, LOAD_RESOURCES, deadline_within(deadline, 3000), NULL);
    }
}

char *document_object(Page *page, Document *document, int id, Deadline deadline, GError **error)
{
    cdp_send(document->session, "Runtime.releaseObjectGroup",
             json_pack("{s:s}", "objectGroup", "element"));
    json_auto_t *reply = NULL;
    json_t *result =
        run(page, document, "Runtime.callFunctionOn",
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
    g_autofree char *object = resolve_node(document, node, document->context_id, deadline);
    json_t *params = call_params(document, method, NULL);
    json_array_set_new(json_object_get(params, "arguments"), 1,
                       json_pack("{s:s}", "objectId", object ?: ""));
    json_auto_t *reply = NULL;
    json_t *result = run(page, document, "Runtime.callFunctionOn", params, &reply, deadline, error);
    json_auto_t *answer = json_loads(json_get_text(result, "value"), 0, NULL);
    return result ? json_incref(json_object_get(answer, "value") ?: json_null()) : NULL;
}
