#include "browser/permissions.h"

#include "base/lock.h"
#include "browser/internal.h"

static void send_grant(Browser *browser, const json_t *grant)
{
    cdp_send(browser_session(browser), "Browser.setPermission",
             json_pack("{s:{s:s},s:s,s:s,s:s*}", "permission", "name", json_get_text(grant, "name"),
                       "setting", "granted", "origin", json_get_text(grant, "origin"),
                       "browserContextId", json_get_string(grant, "context")));
}

static json_int_t key_of(const void *holder)
{
    return (json_int_t)(gintptr)holder;
}

void permissions_grant(Browser *browser, const void *holder, const char *context_id,
                       const char *origin, const char *name)
{
    json_auto_t *grant = json_pack("{s:I,s:s*,s:s,s:s}", "holder", key_of(holder), "context",
                                   context_id, "origin", origin, "name", name);
    LOCK_SCOPE(&browser->lock);
    size_t i;
    json_t *other;
    json_array_foreach (browser->grants, i, other)
        if (json_equal(other, grant))
            return;
    browser->grants = browser->grants ?: json_array();
    json_array_append(browser->grants, grant);
    send_grant(browser, grant);
}

/* The browser forgets only a whole context's grants, so the others' are given again. */
void permissions_revoke(Browser *browser, const void *holder)
{
    LOCK_SCOPE(&browser->lock);
    json_auto_t *revoked = NULL;
    for (size_t i = json_array_size(browser->grants); i-- > 0;) {
        json_t *grant = json_array_get(browser->grants, i);
        if (json_integer_value(json_object_get(grant, "holder")) != key_of(holder))
            continue;
        revoked = revoked ?: json_incref(grant);
        json_array_remove(browser->grants, i);
    }
    if (!revoked)
        return;
    cdp_send(browser_session(browser), "Browser.resetPermissions",
             json_pack("{s:s*}", "browserContextId", json_get_string(revoked, "context")));
    for (size_t i = 0; i < json_array_size(browser->grants); i++)
        send_grant(browser, json_array_get(browser->grants, i));
}
