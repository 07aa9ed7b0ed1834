#include "browser/internal.h"

#include "cdp/transport.h"
#include "os/thread.h"

typedef struct {
    PartKind kind;
    void *state;
    GDestroyNotify free;
} Part;

Browser *browser_new(Cdp *cdp, const char *url, bool relayed)
{
    Browser *browser = g_atomic_rc_box_new0(Browser);
    browser->url = g_strdup(url);
    browser->relayed = relayed;
    browser->cdp = cdp;
    browser->parts = g_array_new(false, false, sizeof(Part));
    lock_init(&browser->lock, LOCK_BROWSER);
    thread_cond_init(&browser->tabs_changed);
    return browser;
}

void browser_add_part(Browser *browser, PartKind kind, void *state, GDestroyNotify free_state)
{
    g_array_append_vals(browser->parts, &(Part){kind, state, free_state}, 1);
}

static void free_parts(Browser *browser, PartKind kind)
{
    for (guint i = browser->parts->len; i-- > 0;) {
        const Part *part = &g_array_index(browser->parts, Part, i);
        if (part->kind == kind)
            part->free(part->state);
    }
}

static void browser_clear(void *data)
{
    Browser *browser = data;
    free_parts(browser, PART_MAKES_CALLS);
    cdp_free(browser->cdp);
    free_parts(browser, PART_HANDLES_EVENTS);
    g_array_unref(browser->parts);
    json_decref(browser->grants);
    pthread_cond_destroy(&browser->tabs_changed);
    lock_destroy(&browser->lock);
    g_free(browser->url);
}

Browser *browser_ref(Browser *browser)
{
    return g_atomic_rc_box_acquire(browser);
}

void browser_unref(Browser *browser)
{
    g_atomic_rc_box_release_full(browser, browser_clear);
}

CdpSession browser_session(Browser *browser)
{
    return cdp_session(browser->cdp, NULL);
}

bool browser_is_users(Browser *browser)
{
    return browser->relayed;
}

bool browser_is_closed(Browser *browser)
{
    return cdp_is_closed(browser->cdp);
}
