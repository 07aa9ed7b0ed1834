#include "page/network/sockets.h"

#include "page/internal.h"
#include "page/network/network_parts.h"
#include "policy/operation.h"
#include "policy/url.h"

#define GROUP "sockets"

struct Sockets {
    json_t *open;   /* {request id: true} */
    bool counted;   /* those from before we came are known too */
    bool had_older; /* one of those was open */
    bool commands, posts;
    guint untold;
};

/* Statistics are sent by POST from any page. */
static bool may_be_write(const json_t *params)
{
    const json_t *request = json_object_get(params, "request");
    const char *method = json_get_text(request, "method");
    if (g_str_equal(method, "GET") ||
        (!json_member_is(params, "type", "XHR") && !json_member_is(params, "type", "Fetch")))
        return false;
    g_autofree char *from = url_site(json_get_text(params, "documentURL")),
                    *to = url_site(json_get_text(request, "url"));
    g_autoptr(Operation) operation =
        operation_read(method, json_get_text(request, "url"), "", false);
    return g_strcmp0(from, to) == 0 && operation->meaning >= MEANS_UNKNOWN;
}

static void on_event(Page *page, G_GNUC_UNUSED CdpSession session, const char *method,
                     json_t *params)
{
    Sockets *sockets = page->sockets;
    const char *id = json_get_text(params, "requestId");
    if (g_str_equal(method, "Network.webSocketCreated")) {
        json_object_set(sockets->open, id, json_true());
    } else if (g_str_equal(method, "Network.webSocketClosed")) {
        json_object_del(sockets->open, id);
    } else if (g_str_equal(method, "Network.webSocketFrameSent")) {
        const char *message = json_get_text(json_object_get(params, "response"), "payloadData");
        bool is_command = page->network->acting && !page->network->loaded &&
                          settings_writes(page->settings) != WRITES_ALLOW &&
                          operation_meaning_of_message(message) >= MEANS_UNKNOWN;
        sockets->commands |= is_command;
        sockets->untold += is_command;
    } else if (g_str_equal(method, "Network.requestWillBeSent")) {
        sockets->posts = sockets->posts || may_be_write(params);
    } else if (g_str_equal(method, "Page.frameNavigated") &&
               json_member_is(json_object_get(params, "frame"), "id", page->frame_id)) {
        json_object_clear(sockets->open);
        *sockets = (Sockets){sockets->open, .counted = true, .untold = sockets->untold};
    }
}

static void start(Page *page)
{
    page->sockets = g_new0(Sockets, 1);
    page->sockets->open = json_object();
}

static void stop(Page *page)
{
    json_decref(page->sockets->open);
    g_free(page->sockets);
}

const PagePart sockets_part = {.start = start, .stop = stop, .on_event = on_event};

/* No event tells of a socket that was opened before we came, so the heap is searched. */
static bool find_older(Page *page, Deadline deadline)
{
    json_auto_t *prototype =
        cdp_call(page->session, "Runtime.evaluate",
                 json_pack("{s:s,s:s}", "expression", "WebSocket.prototype", "objectGroup", GROUP),
                 deadline, NULL);
    json_auto_t *all =
        cdp_call(page->session, "Runtime.queryObjects",
                 json_pack("{s:s,s:s}", "prototypeObjectId",
                           json_get_text(json_object_get(prototype, "result"), "objectId"),
                           "objectGroup", GROUP),
                 deadline, NULL);
    json_auto_t *found = cdp_call(
        page->session, "Runtime.callFunctionOn",
        json_pack("{s:s,s:s}", "objectId",
                  json_get_text(json_object_get(all, "objects"), "objectId"), "functionDeclaration",
                  "function() { return this.some((one) => { try { return one.readyState < 2; } "
                  "catch { return false; } }); }"),
        deadline, NULL);
    cdp_send(page->session, "Runtime.releaseObjectGroup", json_pack("{s:s}", "objectGroup", GROUP));
    return json_get_bool(json_object_get(found, "result"), "value", true);
}

SocketUse sockets_use(Page *page, Deadline deadline)
{
    enum { SEARCH_MS = 5000 };
    Sockets *sockets = page->sockets;
    lock_take(&page->lock);
    bool counted = sockets->counted;
    lock_release(&page->lock);
    bool had_older = !counted && find_older(page, deadline_within(deadline, SEARCH_MS));
    LOCK_SCOPE(&page->lock);
    sockets->had_older |= had_older && !sockets->counted;
    sockets->counted = true;
    if (sockets->commands)
        return SOCKETS_CARRY_COMMANDS;
    if (!sockets->had_older && !json_object_size(sockets->open))
        return SOCKETS_NONE;
    return sockets->posts ? SOCKETS_BESIDE_REQUESTS : SOCKETS_ALONE;
}

guint sockets_take_sent(Page *page)
{
    LOCK_SCOPE(&page->lock);
    guint sent = page->sockets->untold;
    page->sockets->untold = 0;
    return sent;
}
