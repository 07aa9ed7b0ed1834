#include "trace/timeline.h"

#include "base/clock.h"
#include "dispatch/call.h"
#include "page/extract/console.h"
#include "page/network/network.h"
#include "page/view/picture.h"
#include "store/audit.h"
#include "store/path.h"
#include "task/lane_tabs.h"
#include "trace/timeline_html.h"

enum { REPLY_BYTES = 6000, MOST_LINES = 25, MOST_DECISIONS = 20000 };

/* In the lane's memory: {steps, tracing?, bytes, dropped?}. A step is as timeline_html.h has
 * it, but is redacted only when it is saved, and has `users` if it entered a tab of the user's. */
static json_t *timeline_of(Lane *lane)
{
    json_t *memory = lane_memory(lane);
    if (!json_object_get(memory, "timeline"))
        json_object_set_new(memory, "timeline", json_pack("{s:[]}", "steps"));
    return json_object_get(memory, "timeline");
}

void timeline_start(Lane *lane)
{
    json_object_set_new(lane_memory(lane), "timeline",
                        json_pack("{s:[],s:b}", "steps", "tracing", true));
}

static void add_picture(const Call *call, const char *which)
{
    json_t *timeline = timeline_of(call->lane);
    double held = json_get_number(timeline, "bytes", 0);
    json_t *picture = held < TIMELINE_BYTES_MAX
                          ? picture_take(call->page, deadline_in(G_MAXINT, call->deadline.cancel))
                          : NULL;
    json_object_set_new(timeline, "bytes", json_real(held + (double)json_string_length(picture)));
    json_object_set_new(call->traced, which, picture);
}

static bool witness(Page *page, const Target *target, bool last_chance, void *data)
{
    const Call *call = data;
    json_t *place = target ? picture_place_of(page, target, call->deadline) : NULL;
    if (target && !place && !last_chance)
        return false;
    json_object_set_new(call->traced, "target", place);
    add_picture(call, "before");
    return true;
}

static void begin(Call *call)
{
    call->traced = json_pack("{s:I}", "at", (json_int_t)(g_get_real_time() / 1000));
}

static bool is_in_users_tab(const Call *call)
{
    return call->page &&
           !lane_tabs_may_reuse(call->lane, page_target_id(call->page), call->settings);
}

static bool entered(Call *call, G_GNUC_UNUSED GError **error)
{
    if (is_in_users_tab(call))
        json_object_set(call->traced, "users", json_true());
    json_object_set_new(call->traced, "messages", json_integer(console_count(call->page)));
    if (json_object_get(timeline_of(call->lane), "tracing"))
        picture_set_witness(call->page, witness, call);
    return true;
}

/* Only here is it known that the page may be told of. */
static void report(Call *call, GError **error)
{
    ErrorCode code = error_code(*error);
    if (code == E_POLICY_DENIED || code == E_APPROVAL_DENIED || code == E_CANCELLED)
        return;
    json_t *step = call->traced;
    g_autoptr(GString) requests = g_string_new(NULL), messages = g_string_new(NULL);
    network_list_since(call->page, call->began_us, MOST_LINES, requests);
    console_list_since(call->page, (guint)json_get_number(step, "messages", 0), MOST_LINES,
                       messages);
    g_autofree char *url = page_url(call->page);
    json_object_update_new(step,
                           json_pack("{s:o,s:o,s:o,s:I}", "url", json_text(url), "requests",
                                     json_text(requests->str), "console", json_text(messages->str),
                                     "ms", (json_int_t)(clock_now_us() - call->began_us) / 1000));
    bool only_reads =
        call->tool->flags & TOOL_OBSERVES || g_str_equal(call->tool->name, "browser_extract");
    if (json_object_get(timeline_of(call->lane), "tracing") && (!only_reads || code))
        add_picture(call, "after");
}

/* Cut at a line, since half a secret might no longer be known for one. */
static json_t *reply_of(const Call *call, const GError *outcome)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (outcome)
        g_string_printf(text, "%s: %s\n", error_name(error_code(outcome)), outcome->message);
    bool is_long = call->text->len > REPLY_BYTES;
    const char *end = is_long ? g_strrstr_len(call->text->str, REPLY_BYTES, "\n") ?: call->text->str
                              : call->text->str + call->text->len;
    g_string_append(g_string_append_len(text, call->text->str, end - call->text->str),
                    is_long ? "\n(the rest is not kept)" : "");
    return json_text(text->str);
}

/* The arguments are left out: what is typed may be a password. */
static void end(Call *call, const GError *outcome)
{
    json_t *timeline = timeline_of(call->lane), *steps = json_object_get(timeline, "steps");
    json_t *step = call->traced;
    if (g_str_has_suffix(json_get_text(call->args, "action"), "Trace") ||
        call_needs_no_record(call, outcome))
        return;
    const char *choice = json_get_string(call->args, "action") ?: json_get_text(call->args, "mode");
    json_object_update_missing_new(
        step, json_pack("{s:o,s:o,s:b,s:I}", "title",
                        json_format("%s%s%s", call->tool->name, *choice ? " " : "", choice),
                        "reply", reply_of(call, outcome), "failed", outcome != NULL, "ms",
                        (json_int_t)(clock_now_us() - call->began_us) / 1000));
    if (json_array_size(steps) >=
        (json_object_get(timeline, "tracing") ? TIMELINE_TRACED : TIMELINE_RECENT)) {
        json_array_remove(steps, 0);
        json_object_set(timeline, "dropped", json_true());
    }
    json_array_append(steps, step);
}

const CallObserver timeline_observer = {
    .begin = begin, .entered = entered, .report = report, .end = end};

bool timeline_shows_users_page(const Call *call, gint64 since_ms)
{
    size_t i;
    json_t *step;
    json_array_foreach (json_object_get(timeline_of(call->lane), "steps"), i, step)
        if (json_object_get(step, "users") &&
            json_integer_value(json_object_get(step, "at")) >= since_ms)
            return true;
    return settings_use_users_browser(call->settings) || is_in_users_tab(call);
}

/* The audit log has every question and answer. Each goes to the last step that began before it. */
static void add_decisions(const Call *call, json_t *steps)
{
    json_auto_t *entries =
        audit_read(call->settings->state_dir, lane_name(call->lane), MOST_DECISIONS);
    size_t i, next = 0;
    json_t *entry;
    json_array_foreach (entries, i, entry) {
        g_autoptr(GDateTime) at =
            json_member_is(entry, "event", "decision")
                ? g_date_time_new_from_iso8601(json_get_text(entry, "at"), NULL)
                : NULL;
        if (!at)
            continue;
        gint64 at_ms = g_date_time_to_unix(at) * 1000 + g_date_time_get_microsecond(at) / 1000;
        while (next < json_array_size(steps) &&
               json_integer_value(json_object_get(json_array_get(steps, next), "at")) <= at_ms)
            next++;
        json_t *step = json_array_get(steps, next - 1);
        json_object_set_new(step, "approvals",
                            json_format("%s%s (%s)\n", json_get_text(step, "approvals"),
                                        json_get_text(entry, "words"),
                                        json_get_text(entry, "site")));
    }
}

char *timeline_save(const Call *call, const char *name, gint64 since_ms, size_t *count,
                    GError **error)
{
    json_t *timeline = timeline_of(call->lane), *step;
    json_auto_t *steps = json_array();
    size_t i;
    json_array_foreach (json_object_get(timeline, "steps"), i, step)
        if (json_integer_value(json_object_get(step, "at")) >= since_ms)
            json_array_append_new(steps, json_copy(step));
    if (!json_array_size(steps)) {
        error_set(error, E_BAD_ARG, "this task has taken no step to save; take some first");
        return NULL;
    }
    add_decisions(call, steps);
    const char *note = json_get_number(timeline, "bytes", 0) >= TIMELINE_BYTES_MAX
                           ? "The pictures stop where they reached 100 MB."
                       : !json_object_get(timeline, "tracing")
                           ? "No trace was started, so these are recent steps, without pictures."
                       : json_object_get(timeline, "dropped") ? "Earlier steps were not kept."
                                                              : "";
    g_autoptr(GString) html = timeline_html(lane_name(call->lane), note, steps);
    char *path = path_write_new(call->settings->download_dir, name, html->str, html->len, error);
    if (count)
        *count = json_array_size(steps);
    if (path && !since_ms && json_object_get(timeline, "tracing"))
        json_object_del(lane_memory(call->lane), "timeline");
    return path;
}
