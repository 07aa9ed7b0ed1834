#include "browser/guard/denial_watch.h"

#include "base/assets.h"

#define BINDING "tellGuardOfPress"
#define WORLD "bh-presses"

static json_t *script(void)
{
    return json_format("(%s)().watchPresses('" BINDING "')",
                       asset_function("extension/client/page/control_marks.js", "controlMarks"));
}

void denial_watch_add_session(const Watch *watch, CdpSession session)
{
    if (!watch->kept_addresses)
        return;
    /* What a service worker passes on would not be paused. */
    cdp_send(session, "Network.enable", json_pack("{s:i}", "maxTotalBufferSize", 1));
    cdp_send(session, "Network.setBypassServiceWorker", json_pack("{s:b}", "bypass", true));
    cdp_send(session, "Page.enable", NULL);
    cdp_send(session, "Runtime.enable", NULL);
    cdp_send(session, "Runtime.addBinding",
             json_pack("{s:s,s:s}", "name", BINDING, "executionContextName", WORLD));
    cdp_send(
        session, "Page.addScriptToEvaluateOnNewDocument",
        json_pack("{s:o,s:s,s:b}", "source", script(), "worldName", WORLD, "runImmediately", true));
}

const char *denial_watch_read_press(const char *method, const json_t *params)
{
    bool is_press =
        g_str_equal(method, "Client.pressed") ||
        (g_str_equal(method, "Runtime.bindingCalled") && json_member_is(params, "name", BINDING));
    return is_press ? json_get_text(params, "payload") : NULL;
}

/* {"METHOD URL": whether the page has retried it}, where the URL has no query. */
static json_t *addresses_of(const GPtrArray *denials)
{
    json_t *addresses = json_object();
    for (guint i = 0; i < denials->len; i++) {
        const Denial *denial = denials->pdata[i];
        g_autofree char *address =
            g_strdup_printf("%s %.*s", denial->method, (int)strcspn(denial->url, "?"), denial->url);
        json_object_set_new(
            addresses, address,
            json_boolean(denial->retried || json_get_bool(addresses, address, false)));
    }
    return addresses;
}

/* Takes `addresses`. */
static void tell_extension(Browser *browser, const Watch *watch, json_t *addresses)
{
    cdp_send(browser_session(browser), "Client.keepDenials",
             json_pack("{s:s,s:o}", "targetId", watch->target_id, "addresses", addresses));
}

/* The extension keeps by itself what it held when a session ended, so it is always told. */
void denial_watch_end(Browser *browser, const Watch *watch)
{
    if (browser->relayed)
        tell_extension(browser, watch, json_object());
}

void denial_watch_update(Browser *browser, Watch *watch)
{
    const GPtrArray *denials = watch->gate.blame.denials;
    if (!denials->len && !watch->kept_addresses)
        return;
    json_auto_t *addresses = addresses_of(denials);
    g_autofree char *earlier = watch->kept_addresses;
    watch->kept_addresses = json_to_text(addresses);
    if (browser->relayed && g_strcmp0(earlier, watch->kept_addresses) != 0)
        tell_extension(browser, watch, json_incref(addresses));
    for (guint i = 0; !earlier && i < watch->sessions->len; i++)
        denial_watch_add_session(watch, cdp_session(browser->cdp, watch->sessions->pdata[i]));
}
