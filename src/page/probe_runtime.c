#include "page/probe_runtime.h"

#include "base/text.h"
#include "page/loading.h"

void probe_runtime_explain(Page *page, Document *document, GError *cause, GError **error)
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

json_t *probe_runtime_run(Page *page, Document *document, const char *command, json_t *params,
                          json_t **reply, Deadline deadline, GError **error)
{
    return probe_runtime_finish(page, document, cdp_begin(document->session, command, params),
                                reply, deadline, error);
}

json_t *probe_runtime_finish(Page *page, Document *document, CdpRequest *request, json_t **reply,
                             Deadline deadline, GError **error)
{
    GError *cause = NULL;
    *reply = cdp_finish(request, deadline, &cause);
    json_t *thrown = json_object_get(*reply, "exceptionDetails");
    if (!*reply) {
        probe_runtime_explain(page, document, cause, error);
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
