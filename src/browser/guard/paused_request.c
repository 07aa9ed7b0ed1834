#include "browser/guard/paused_request.h"

#include "base/text.h"
#include "policy/operation.h"

enum { LONGEST_READ = 1 << 20 };

const char *paused_request_body_of(const json_t *sent)
{
    const char *body = json_get_text(sent, "postData");
    return *body || !json_get_bool(sent, "hasPostData", false) ? body : NULL;
}

PausedRequest *paused_request_read(CdpSession session, const json_t *params)
{
    const json_t *sent = json_object_get(params, "request");
    const char *body = paused_request_body_of(sent), *type = json_get_text(params, "resourceType");
    PausedRequest *request = g_new(PausedRequest, 1);
    *request = (PausedRequest){
        .session = session,
        .id = g_strdup(json_get_text(params, "requestId")),
        .frame_id = g_strdup(json_get_text(params, "frameId")),
        .method = g_strdup(json_get_text(sent, "method")),
        .url = g_strdup(json_get_text(sent, "url")),
        .fragment = g_strdup(json_get_text(sent, "urlFragment")),
        .body = body && strlen(body) <= LONGEST_READ ? g_strdup(body) : NULL,
        .kind = g_str_equal(type, "Document")                             ? REQUEST_DOCUMENT
                : *type && text_has_word("Ping CSPViolationReport", type) ? REQUEST_BEACON
                                                                          : REQUEST_OTHER,
        .is_redirect = json_get_string(params, "redirectedRequestId") != NULL,
        .is_from_page = json_get_string(json_object_get(sent, "headers"), "Referer") ||
                        !json_member_is(sent, "referrerPolicy", "strict-origin-when-cross-origin"),
        .is_answered = json_object_get(params, "responseStatusCode") ||
                       json_object_get(params, "responseErrorReason"),
    };
    return request;
}

void paused_request_free(PausedRequest *request)
{
    g_free(request->id);
    g_free(request->frame_id);
    g_free(request->method);
    g_free(request->url);
    g_free(request->fragment);
    g_free(request->body);
    g_free(request);
}

bool paused_request_is_get(const PausedRequest *request)
{
    return operation_method_reads(request->method);
}

void paused_request_pass(const PausedRequest *request)
{
    cdp_send(request->session, "Fetch.continueRequest",
             json_pack("{s:s}", "requestId", request->id));
}

void paused_request_stop(const PausedRequest *request, bool shows_error)
{
    bool stays = request->kind == REQUEST_DOCUMENT && !shows_error;
    cdp_send(request->session, "Fetch.failRequest",
             json_pack("{s:s,s:s}", "requestId", request->id, "errorReason",
                       stays ? "Aborted" : "BlockedByClient"));
}

/* Fetch cannot filter by method, but only these kinds of request can be writes. */
json_t *paused_request_patterns(bool writes)
{
    static const char *const kinds[] = {"Document",           "XHR",  "Fetch", "Ping",
                                        "CSPViolationReport", "Other"};
    json_t *list = json_array();
    for (size_t i = 0; i < (writes ? G_N_ELEMENTS(kinds) : 1); i++)
        json_array_append_new(list, json_pack("{s:s}", "resourceType", kinds[i]));
    /* JSONP */
    if (writes)
        json_array_append_new(
            list, json_pack("{s:s,s:s}", "resourceType", "Script", "urlPattern", "*\\?*=*"));
    return json_pack("{s:o}", "patterns", list);
}
