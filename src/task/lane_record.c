/* A lane as its state file has it. */
#include "policy/redact.h"
#include "policy/url.h"
#include "store/lane_file.h"
#include "task/internal.h"

static const char *const state_names[] = {
    [TASK_ACTIVE] = "active",
    [TASK_PAUSED] = "paused",
    [TASK_CLOSING] = "closing",
    [TASK_CLOSED] = "closed",
};

json_t *record_task(const Lane *lane)
{
    if (lane->state == TASK_NONE)
        return json_null();
    return json_pack("{s:s,s:s,s:s?,s:s?,s:s,s:s*}", "id", lane->name, "state",
                     state_names[lane->state], "createdAt", lane->created_at, "updatedAt",
                     lane->updated_at, "cleanupPolicy", lane->cleanup_policy, "browserContextId",
                     lane->context_id);
}

/* A page with no title is given its URL as one, query and all. */
static char *bare_title(const char *title)
{
    const char *cut = strpbrk(title, "?#");
    while (cut && (!cut[1] || cut[1] == ' '))
        cut = strpbrk(cut + 1, "?#");
    return cut ? g_strndup(title, cut - title) : g_strdup(title);
}

json_t *record_current(const Lane *lane)
{
    const LaneTab *tab = lane_find_tab(lane, lane->current);
    if (!tab)
        return json_null();
    g_autoptr(TabInfo) info =
        lane->browser ? browser_find_tab(lane->browser, tab->target_id) : NULL;
    g_autofree char *redacted = redact_text(info ? info->title : "");
    g_autofree char *title = bare_title(redacted);
    return json_pack("{s:s,s:s,s:s,s:s?}", "targetId", tab->target_id, "url", tab->url, "title",
                     title, "attachedAt", lane->attached_at);
}

json_t *record_owned_tabs(const Lane *lane)
{
    json_t *owned = json_array();
    for (guint i = 0; i < lane->tabs->len; i++) {
        const LaneTab *tab = lane->tabs->pdata[i];
        if (tab->hold == HOLD_OWNED && !tab->gone)
            json_array_append_new(owned, json_pack("{s:s,s:s,s:s}", "targetId", tab->target_id,
                                                   "url", tab->url, "createdAt", tab->created_at));
    }
    return owned;
}

json_t *record_write(const Lane *lane, guint ref_limit)
{
    g_autofree char *now = lane_file_now();
    return json_pack("{s:i,s:o,s:o,s:O?,s:o,s:I,s:s,s:o*}", "version", STATE_VERSION, "current",
                     record_current(lane), "ownedTabs", record_owned_tabs(lane), "group",
                     lane->group, "task", record_task(lane), "nextRef", (json_int_t)ref_limit,
                     "updatedAt", now, "ownerPid", lane->owner ? json_integer(lane->owner) : NULL);
}

static void read_task(Lane *lane, const json_t *task)
{
    for (TaskState state = TASK_ACTIVE; state <= TASK_CLOSED; state++)
        if (json_member_is(task, "state", state_names[state]))
            lane->state = state;
    lane->created_at = g_strdup(json_get_string(task, "createdAt"));
    lane->updated_at = g_strdup(json_get_string(task, "updatedAt"));
    lane->context_id = g_strdup(json_get_string(task, "browserContextId"));
    if (json_member_is(task, "cleanupPolicy", "leave"))
        lane->cleanup_policy = "leave";
}

/* Version 1 differs only in what it lacks. */
void record_read(Lane *lane, const json_t *state)
{
    read_task(lane, json_object_get(state, "task"));
    size_t i;
    json_t *entry;
    json_array_foreach (json_object_get(state, "ownedTabs"), i, entry) {
        if (lane_find_tab(lane, json_get_text(entry, "targetId")))
            continue;
        LaneTab *tab = lane_add_tab(lane, json_get_text(entry, "targetId"), HOLD_OWNED);
        replace_string(&tab->url, url_bare(json_get_text(entry, "url")));
        replace_string(&tab->created_at, g_strdup(json_get_text(entry, "createdAt")));
    }
    /* A borrow does not outlive the daemon, so only an owned tab is current again. */
    const json_t *current = json_object_get(state, "current");
    if (lane_find_tab(lane, json_get_string(current, "targetId"))) {
        lane->current = g_strdup(json_get_string(current, "targetId"));
        lane->attached_at = g_strdup(json_get_string(current, "attachedAt"));
    }
    json_t *group = json_object_get(state, "group");
    lane->group = json_is_object(group) ? json_incref(group) : NULL;
    lane->next_ref = lane->ref_limit = json_get_int(state, "nextRef", 1);
    lane->owner = json_get_int(state, "ownerPid", 0);
    lane->unclaimed = lane->owner != 0;
    lane->unsaved = UNSAVED_NOTHING;
}
