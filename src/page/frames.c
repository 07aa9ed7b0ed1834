#include "page/frames.h"

/* Both tables' values start with a CdpSession. */
static gboolean is_of_session(G_GNUC_UNUSED gpointer frame_id, gpointer value, gpointer session_id)
{
    return g_str_equal(((CdpSession *)value)->id, session_id);
}

static gboolean is_context(G_GNUC_UNUSED gpointer frame_id, gpointer value, gpointer wanted)
{
    const MainContext *a = value, *b = wanted;
    return a->id == b->id && g_str_equal(a->session.id, b->session.id);
}

static void on_context_event(Page *page, CdpSession session, const char *event, json_t *params)
{
    json_t *created = json_object_get(params, "context");
    json_t *frame = json_object_get(created, "auxData");
    MainContext context = {session, json_get_int(created, "id", 0)};
    if (json_get_bool(frame, "isDefault", false)) {
        g_hash_table_insert(page->contexts, g_strdup(json_get_text(frame, "frameId")),
                            g_memdup2(&context, sizeof context));
    } else if (g_str_equal(event, "Destroyed")) {
        context.id = json_get_int(params, "executionContextId", 0);
        g_hash_table_foreach_remove(page->contexts, is_context, &context);
    } else if (g_str_equal(event, "sCleared")) {
        g_hash_table_foreach_remove(page->contexts, is_of_session, session.id);
    }
}

static void on_event(Page *page, CdpSession session, const char *method, json_t *params)
{
    static const char prefix[] = "Runtime.executionContext";
    if (g_str_has_prefix(method, prefix))
        on_context_event(page, session, method + strlen(prefix), params);
}

static void start(Page *page)
{
    page->frame_sessions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    page->contexts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void unfollow(Page *page, CdpSession session)
{
    g_hash_table_foreach_remove(page->frame_sessions, is_of_session, session.id);
    g_hash_table_foreach_remove(page->contexts, is_of_session, session.id);
}

static void stop(Page *page)
{
    g_hash_table_unref(page->frame_sessions);
    g_hash_table_unref(page->contexts);
}

const PagePart frames_part = {
    .start = start, .unfollow = unfollow, .on_event = on_event, .stop = stop};

void frames_add_session(Page *page, const char *frame_id, CdpSession session)
{
    g_hash_table_insert(page->frame_sessions, g_strdup(frame_id),
                        g_memdup2(&session, sizeof session));
}

CdpSession frames_session(Page *page, const char *frame_id, CdpSession fallback)
{
    LOCK_SCOPE(&page->lock);
    const CdpSession *session = g_hash_table_lookup(page->frame_sessions, frame_id);
    return session ? *session : fallback;
}
