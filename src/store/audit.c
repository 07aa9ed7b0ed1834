#include "store/audit.h"

#include "os/process.h"
#include "policy/redact.h"
#include "store/lane_file.h"

bool audit_add(const char *state_dir, const char *task, json_t *entry, GError **error)
{
    g_autofree char *now = lane_file_now();
    json_auto_t *whole = json_pack("{s:i,s:s,s:s,s:i}", "version", AUDIT_VERSION, "at", now, "task",
                                   task, "pid", process_own_id());
    json_object_update_new(whole, entry);
    json_auto_t *redacted = redact_json(whole);
    g_autofree char *line = json_to_text(redacted);
    return log_file_append(state_dir, "audit", "jsonl", line, error);
}

void audit_add_about_card(const char *state_dir, const Card *card, json_t *entry)
{
    g_autoptr(GError) error = NULL;
    json_object_update_new(entry, json_pack("{s:s,s:s,s:s*,s:s}", "site", card->site, "kind",
                                            card_kind_name(card->kind), "who", card->who, "what",
                                            card->what));
    if (!audit_add(state_dir, card->task, entry, &error))
        g_printerr("a record of the audit log was lost: %s\n", error->message);
}

static const char *const users_events[][2] = {
    {"shared", "You shared a tab"},
    {"takenBack", "You took a tab back"},
    {"stopped", "You stopped the agent"},
    {"resumed", "You let the agent go on"},
    {"revoked", "You revoked what you had allowed"},
    {"unpaired", "You unpaired the extension"},
    {"released", "You let a page send what you had denied"},
    {0},
};

static const char *const decisions[][2] = {
    {"asked", "Asked"},
    {"once", "You allowed, once"},
    {"all", "You allowed, with all like it"},
    {"task", "You allowed, for the task"},
    {"always", "You allowed, for good"},
    {"look", "You allowed only looking, for the task"},
    {"lookAlways", "You allowed only looking, for good"},
    {"deny", "You denied"},
    {"takenBack", "Not answered, as you took the tab back"},
    {"unavailable", "Nobody could be asked"},
    {"dismissed", "Nobody chose"},
    {"expired", "Not answered in time"},
    {0},
};

static const char *const outcomes[][2] = {
    {"ok", "Done"},
    {"unknown", "Begun, with no record of its end"},
    {"E_APPROVAL_PENDING", "Waiting for you"},
    {"E_APPROVAL_DENIED", "Not allowed"},
    {"E_STOPPED_BY_USER", "Stopped by you"},
    {0},
};

/* Why a request was not sent, where no decision says so. */
static const char *const losses[][2] = {
    {"dry", ", as this was a dry run"},
    {"edited", ", as you worked in the page"},
    {"abandoned", ", as the page gave up waiting"},
    {"tooMany", ", as there were too many to hold"},
    {"ended", ", as the task let go of the tab"},
    {0},
};

static const char *look_up(const char *const (*table)[2], const char *key)
{
    while ((*table)[0] && !g_str_equal((*table)[0], key))
        table++;
    return (*table)[1];
}

bool audit_is_users_event(const char *event)
{
    return look_up(users_events, event) != NULL;
}

static json_t *words_of_request(const json_t *entry)
{
    const char *outcome = json_get_text(entry, "outcome"), *what = json_get_text(entry, "what");
    int count = json_get_int(entry, "count", 1);
    const char *plural = count == 1 ? "" : "s";
    if (g_str_equal(outcome, "unasked"))
        return json_format("Sent %d WebSocket message%s without asking: %s", count, plural, what);
    if (g_str_equal(outcome, "sent"))
        return json_format("Sent %d request%s: %s", count, plural, what);
    return json_format("Did not send %d request%s%s: %s", count, plural,
                       look_up(losses, outcome) ?: "", what);
}

static json_t *words_of(const json_t *entry)
{
    const char *event = json_get_text(entry, "event"), *what = json_get_text(entry, "what");
    const char *outcome = json_get_text(entry, "outcome");
    if (audit_is_users_event(event))
        return json_string(look_up(users_events, event));
    if (g_str_equal(event, "request"))
        return words_of_request(entry);
    if (g_str_equal(event, "decision"))
        return json_format("%s: %s", look_up(decisions, outcome) ?: "Withdrawn before you answered",
                           what);
    return look_up(outcomes, outcome) ? json_format("%s: %s", look_up(outcomes, outcome), what)
                                      : json_format("Failed (%s): %s", outcome, what);
}

/* Drops the beginnings since the last call of the task that `entry` ends a call of. */
static void drop_beginnings(json_t *entries, const json_t *entry)
{
    for (size_t i = json_array_size(entries); json_member_is(entry, "event", "call") && i-- > 0;) {
        const json_t *earlier = json_array_get(entries, i);
        if (!json_member_is(earlier, "task", json_get_text(entry, "task")))
            continue;
        if (json_member_is(earlier, "event", "call"))
            return;
        if (json_member_is(earlier, "event", "beginning") &&
            json_equal(json_object_get(earlier, "pid"), json_object_get(entry, "pid")))
            json_array_remove(entries, i);
    }
}

/* False unless `entry` is one more of the requests that `last` tells of. */
static bool count_in(json_t *last, const json_t *entry)
{
    static const char *const members[] = {"event", "task", "what", "outcome"};
    for (size_t i = 0; i < G_N_ELEMENTS(members); i++)
        if (!json_member_is(last, members[i], json_get_text(entry, members[i])))
            return false;
    int count = json_get_int(last, "count", 1) + json_get_int(entry, "count", 1);
    return json_member_is(entry, "event", "request") &&
           json_object_set_new(last, "count", json_integer(count)) == 0;
}

json_t *audit_read(const char *state_dir, const char *task, size_t limit)
{
    json_auto_t *entries = json_array();
    for (int older = 1; older >= 0; older--) {
        g_autofree char *path = log_file_path(state_dir, "audit", "jsonl", older);
        g_autofree char *text = NULL;
        gsize size;
        if (!g_file_get_contents(path, &text, &size, NULL))
            continue;
        /* By length, since a crash can leave a run of NULs. */
        for (char *line = text, *end; line < text + size; line = end + 1) {
            end = memchr(line, '\n', text + size - line) ?: text + size;
            json_auto_t *entry = json_loadb(line, end - line, 0, NULL);
            if (json_get_int(entry, "version", 0) != AUDIT_VERSION ||
                (task && !json_member_is(entry, "task", task) &&
                 !json_member_is(entry, "who", task)) ||
                count_in(json_array_get(entries, json_array_size(entries) - 1), entry))
                continue;
            drop_beginnings(entries, entry);
            json_array_append(entries, entry);
        }
    }
    json_t *newest = json_array();
    for (size_t i = json_array_size(entries) - MIN(limit, json_array_size(entries));
         i < json_array_size(entries); i++) {
        json_object_set_new(json_array_get(entries, i), "words",
                            words_of(json_array_get(entries, i)));
        json_array_append(newest, json_array_get(entries, i));
    }
    return newest;
}
