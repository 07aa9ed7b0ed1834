#include "page/context/stand_ins.h"

#include "base/text.h"
#include "page/internal.h"
#include "policy/url.h"

enum { CLIPBOARD_BYTES_MAX = 4 << 20 };

static const char TAG[] = "standIns", COPY[] = "copy ";

typedef struct {
    char *origin, *name;
} Permission;

static void grant_clear(void *data)
{
    g_free(((Permission *)data)->origin);
    g_free(((Permission *)data)->name);
}

static bool is_granted(const StandIns *given, const char *origin, const char *name)
{
    for (guint i = 0; i < given->grants->len; i++) {
        const Permission *grant = &g_array_index(given->grants, Permission, i);
        if (!g_strcmp0(grant->origin, origin) && g_str_equal(grant->name, name))
            return true;
    }
    return false;
}

static json_t *encode_grants(const StandIns *given)
{
    json_t *list = json_array();
    for (guint i = 0; i < given->grants->len; i++) {
        const Permission *grant = &g_array_index(given->grants, Permission, i);
        json_array_append_new(list,
                              json_pack("{s:s,s:s}", "origin", grant->origin, "name", grant->name));
    }
    return list;
}

/* The script that tells stand_ins.js. Takes `detail`. */
static json_t *dispatching(const char *type, json_t *detail)
{
    g_autofree char *text = json_to_text(detail);
    json_decref(detail);
    return json_format("dispatchEvent(new CustomEvent('%s.%s', {detail: %s}))", page_channel(),
                       type, text);
}

/* Scripts run in the order of their adding, so the one that this replaces can be removed later. */
static void tell(const StandIns *given, CdpSession session)
{
    const Position *at = given->position;
    json_t *detail =
        json_pack("{s:o*,s:o}", "position",
                  at ? json_pack("{s:f,s:f,s:f}", "latitude", at->latitude, "longitude",
                                 at->longitude, "accuracy", at->accuracy_m)
                     : NULL,
                  "grants", encode_grants(given));
    cdp_send_tagged(
        session, "Page.addScriptToEvaluateOnNewDocument",
        json_pack("{s:o,s:b}", "source", dispatching("given", detail), "runImmediately", true),
        TAG);
}

static void tell_all(Page *page)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, page->stand_ins.sessions);
    for (const char *id; g_hash_table_iter_next(&each, (void **)&id, NULL);)
        tell(&page->stand_ins, cdp_session(page->session.cdp, id));
}

static void on_script_added(Page *page, CdpSession session, const json_t *reply)
{
    const char *added = json_get_string(json_object_get(reply, "result"), "identifier");
    const char *earlier = g_hash_table_lookup(page->stand_ins.sessions, session.id);
    if (!added || !g_hash_table_contains(page->stand_ins.sessions, session.id))
        return;
    if (earlier && !g_str_equal(earlier, added))
        cdp_send(session, "Page.removeScriptToEvaluateOnNewDocument",
                 json_pack("{s:s}", "identifier", earlier));
    g_hash_table_insert(page->stand_ins.sessions, g_strdup(session.id), g_strdup(added));
}

static char *binding_name(void)
{
    return g_strconcat(page_channel(), "clipboard", NULL);
}

static void on_binding(Page *page, CdpSession session, const json_t *params)
{
    StandIns *given = &page->stand_ins;
    g_autofree char *name = binding_name();
    const char *message = json_get_text(params, "payload");
    if (!json_member_is(params, "name", name))
        return;
    if (g_str_has_prefix(message, COPY)) {
        replace_string(&given->clipboard, strlen(message) <= CLIPBOARD_BYTES_MAX
                                              ? g_strdup(message + strlen(COPY))
                                              : NULL);
        return;
    }
    g_autofree char *origin = page->url ? url_origin(page->url) : NULL;
    const char *text = is_granted(given, origin, "clipboard-read") ? given->clipboard : NULL;
    cdp_send(session, "Runtime.evaluate",
             json_pack("{s:o,s:i}", "expression", dispatching("clipboard", json_text(text ?: "")),
                       "contextId", json_get_int(params, "executionContextId", 0)));
}

static void on_event(Page *page, CdpSession session, const char *method, json_t *params)
{
    if (browser_is_users(page->browser))
        return;
    if (g_str_equal(method, CDP_REPLY) && json_member_is(params, "tag", TAG))
        on_script_added(page, session, json_object_get(params, "reply"));
    else if (g_str_equal(method, "Runtime.bindingCalled"))
        on_binding(page, session, params);
    else if (g_str_equal(method, "Page.frameNavigated") &&
             json_member_is(params, "type", "BackForwardCacheRestore"))
        tell_all(page);
}

static void start(Page *page)
{
    StandIns *given = &page->stand_ins;
    given->grants = g_array_new(false, false, sizeof(Permission));
    g_array_set_clear_func(given->grants, grant_clear);
    given->sessions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

/* The script also takes the binding out of the page's sight, so there is always one. */
static void follow(Page *page, CdpSession session)
{
    if (browser_is_users(page->browser))
        return;
    g_autofree char *name = binding_name();
    g_hash_table_insert(page->stand_ins.sessions, g_strdup(session.id), NULL);
    cdp_send(session, "Runtime.addBinding", json_pack("{s:s}", "name", name));
    tell(&page->stand_ins, session);
}

static void unfollow(Page *page, CdpSession session)
{
    g_hash_table_remove(page->stand_ins.sessions, session.id);
}

/* The documents that are there would otherwise keep what they were told. */
static void stop(Page *page)
{
    StandIns *given = &page->stand_ins;
    bool gave = given->position || given->grants->len;
    g_clear_pointer(&given->position, g_free);
    g_array_set_size(given->grants, 0);
    if (gave)
        tell_all(page);
    g_array_unref(given->grants);
    g_hash_table_unref(given->sessions);
    g_free(given->clipboard);
}

const PagePart stand_ins_part = {
    .start = start, .follow = follow, .unfollow = unfollow, .on_event = on_event, .stop = stop};

void stand_ins_set_position(Page *page, const Position *position)
{
    LOCK_SCOPE(&page->lock);
    if (!position && !page->stand_ins.position)
        return;
    g_free(page->stand_ins.position);
    page->stand_ins.position = g_memdup2(position, sizeof *position);
    tell_all(page);
}

void stand_ins_grant(Page *page, const char *origin, const char *name)
{
    LOCK_SCOPE(&page->lock);
    if (is_granted(&page->stand_ins, origin, name))
        return;
    g_array_append_vals(page->stand_ins.grants, &(Permission){g_strdup(origin), g_strdup(name)}, 1);
    tell_all(page);
}

void stand_ins_revoke(Page *page)
{
    LOCK_SCOPE(&page->lock);
    if (!page->stand_ins.grants->len)
        return;
    g_array_set_size(page->stand_ins.grants, 0);
    tell_all(page);
}

json_t *stand_ins_list(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return encode_grants(&page->stand_ins);
}
