/* page_network: the page's fetch and XHR requests, with previews of their bodies. */
#include "page/network/network.h"
#include "policy/redact.h"
#include "tools/common_params.h"
#include "tools/page/page_snapshot.h"

enum { PREVIEW_CHARS = 4000, NETWORK_TOKENS = 8000 };

/* Redacted before it is cut, which could part a secret from its name. */
static json_t *preview(const char *body, glong max_chars)
{
    if (!body)
        return json_null();
    g_autofree char *redacted = redact_body(body);
    g_autofree char *valid = g_utf8_make_valid(redacted, -1);
    g_autofree char *start = g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), max_chars));
    return json_string(start);
}

static json_t *entry_of(const json_t *event, glong max_chars)
{
    int status = json_get_int(event, "status", 0);
    return json_pack("{s:s,s:s,s:s,s:i,s:b,s:o,s:o,s:i,s:O,s:s*}", "kind",
                     json_member_is(event, "resourceType", "XHR") ? "xhr" : "fetch", "url",
                     json_get_text(event, "url"), "method", json_get_text(event, "method"),
                     "status", status, "ok", status >= 200 && status < 300, "requestBody",
                     preview(json_get_string(event, "requestBody"), max_chars),
                     "responseBodyPreview", preview(json_get_string(event, "body"), max_chars),
                     "durationMs", json_get_int(event, "durationMs", 0), "ts",
                     json_object_get(event, "ts"), "error", json_get_string(event, "error"));
}

static bool run(Call *call, G_GNUC_UNUSED GError **error)
{
    if (json_get_bool(call->args, "clear", false)) {
        json_object_update_new(call->value, json_pack("{s:b,s:b,s:i}", "ok", true, "cleared", true,
                                                      "count", network_clear(call->page)));
        return page_reply(call);
    }
    int limit = json_get_int(call->args, "limit", 30);
    NetworkQuery query = {json_get_string(call->args, "filterUrl"), CLAMP(limit, 1, 100),
                          .with_bodies = true, .calls_only = true};
    json_auto_t *events = network_events(call->page, query, call->deadline);
    size_t count = json_array_size(events);
    json_t *entries = json_array();
    /* Many entries share the budget; a filter gets one of them whole. */
    for (size_t i = count; i-- > 0;)
        json_array_append_new(entries, entry_of(json_array_get(events, i),
                                                MIN(PREVIEW_CHARS, NETWORK_TOKENS / (glong)count)));
    json_object_update_new(call->value, json_pack("{s:b,s:I,s:o}", "ok", true, "count",
                                                  (json_int_t)count, "entries", entries));
    return page_reply(call);
}

const Tool tool_page_network = {
    .name = "page_network",
    .title = "Read the requests",
    .description = "List the page's fetch and XHR requests since the agent first used the tab, "
                   "newest first, with redacted bodies. Fewer entries get longer bodies.",
    .params =
        (const Param[]){
            {"filterUrl", PARAM_STRING, "Only requests whose URL holds this."},
            {"limit", PARAM_NUMBER, "Up to 100; default 30."},
            {"clear", PARAM_BOOL, "Empty the list."},
            PARAM_TAB_ID,
            {0},
        },
    .verbs = (const Verb[]){{"page-network", "filterUrl?", NULL,
                             "List the page's API calls as JSON", "bh page-network /api"},
                            {0}},
    .flags = TOOL_PAGE_FAMILY | TOOL_NEEDS_TAB | TOOL_OBSERVES,
    .timeout_ms = 60000,
    .run = run,
};
