#include "dispatch/call.h"

#include "dispatch/observer.h"
#include "dispatch/registry.h"
#include "dispatch/reply.h"
#include "dispatch/step.h"
#include "policy/redact.h"
#include "policy/url.h"
#include "task/lane_tabs.h"
#include "task/popups.h"
#include "task/task.h"

enum { URL_SHOWN_MAX = 200, TAB_LINES_MAX = 10, SCRIPT_GRACE_MS = 10000 };

void call_init(Call *call, const Tool *tool, const Settings *settings)
{
    *call = (Call){.tool = tool,
                   .settings = settings_ref(settings),
                   .text = g_string_new(NULL),
                   .value = json_object(),
                   .acted = tool_acted_before_handler(tool)};
}

void call_clear(Call *call)
{
    json_decref(call->args);
    json_decref(call->value);
    json_decref(call->traced);
    g_string_free(call->text, TRUE);
    g_free(call->deed);
    g_free(call->diagnosis);
    g_clear_pointer(&call->image, g_bytes_unref);
    settings_unref(call->settings);
    if (call->step)
        return;
    g_clear_pointer(&call->approvals, approvals_free);
    g_clear_pointer(&call->lane, lane_release);
}

bool call_changes_something(const Call *call)
{
    return call->tool->writes ? call->tool->writes(call->args)
                              : !(call->tool->flags & TOOL_OBSERVES);
}

bool call_only_looks(const Call *call)
{
    const Tool *tool = call->tool;
    if (tool->only_looks)
        return tool->only_looks(call->args);
    return !call_changes_something(call) && !(tool->is_job && tool->is_job(call->args));
}

int call_token_budget(const Call *call, int usual)
{
    enum { FEWEST = 200, MOST = 20000, MOST_BYTES_EACH = 5 };
    int tokens = json_get_int(call->args, "maxTokens", usual);
    return CLAMP(tokens, FEWEST, MIN(MOST, (int)reply_room(call->settings) / MOST_BYTES_EACH));
}

void call_new_line(Call *call)
{
    if (call->text->len && call->text->str[call->text->len - 1] != '\n')
        g_string_append_c(call->text, '\n');
}

bool call_is_scripted(const Call *call)
{
    return call->step && call->step->of_script;
}

bool call_needs_no_record(const Call *call, const GError *outcome)
{
    return call->step && call->step->reads_on && !outcome;
}

static bool has_own_patience(const Call *call)
{
    return call_is_scripted(call) && call->step->patience_ms >= 0;
}

Deadline call_patience(const Call *call)
{
    return deadline_within(call->deadline, has_own_patience(call)
                                               ? call->step->patience_ms
                                               : call->settings->action_timeout_ms);
}

Deadline call_grace(const Call *call)
{
    return call_is_scripted(call) && !has_own_patience(call)
               ? deadline_within(call->deadline,
                                 MAX(SCRIPT_GRACE_MS, call->settings->action_timeout_ms))
               : call_patience(call);
}

void call_begin_action(Call *call, Action *action)
{
    action_init(action, call->page, call->value, call->deadline);
    action->follows = call->step && call->step->follows;
    action->patience = call_patience(call);
    action->grace = call_grace(call);
}

void call_gather_lists(Call *job, const json_t *value)
{
    for (const char *const *key =
             (const char *const[]){"tabEvents", "downloads", "heldWrites", NULL};
         *key; key++)
        if (json_array_extend(json_object_get(job->value, *key), json_object_get(value, *key)) < 0)
            json_object_set_new(job->value, *key, json_copy(json_object_get(value, *key)));
}

void call_note_input(Call *call, const Action *action)
{
    call->acted = action->input == INPUT_NONE      ? ACTED_NO
                  : action->input == INPUT_ARRIVED ? ACTED_YES
                                                   : ACTED_UNKNOWN;
}

void call_note_changes(Call *call, size_t from)
{
    json_object_update_new(call->value,
                           json_pack("{s:s,s:o}", "targetId", page_target_id(call->page), "changes",
                                     json_text(call->text->str + MIN(from + 1, call->text->len))));
}

void call_note_ignored(Call *call, const json_t *names)
{
    if (!json_array_size(names))
        return;
    g_auto(GStrv) words = json_to_strv(names);
    g_autofree char *list = g_strjoinv(", ", words);
    call_new_line(call);
    g_string_append_printf(call->text, "ignored, as this %s has no use for it: %s",
                           json_get_text(call->args, "action"), list);
    json_object_set_new(call->value, "ignored", json_deep_copy(names));
}

void call_append_url(Call *call, const char *url)
{
    /* Redacted before it is cut, as half a secret may no longer look like one. */
    g_autofree char *redacted = redact_text(url);
    const char *at = redacted;
    for (; *at && at - redacted < URL_SHOWN_MAX; at++) {
        if (g_ascii_isgraph(*at) && *at != '"')
            g_string_append_c(call->text, *at);
        else
            g_string_append_printf(call->text, "%%%02X", (guchar)*at);
    }
    g_string_append(call->text, *at ? "…" : "");
}

char *call_file_name(const Call *call, const char *kind, const char *extension)
{
    if (*json_get_text(call->args, "path"))
        return g_strdup(json_get_text(call->args, "path"));
    /* Two tasks may make one in the same millisecond. */
    return g_strdup_printf("bh-%s-%" G_GINT64_FORMAT "-%.4s.%s", kind, g_get_real_time() / 1000,
                           page_target_id(call->page), extension);
}

static char *choose_tab(Call *call, TabChoice choice, GError **error)
{
    const char *named = json_get_filled(call->args, "targetId");
    if ((choice == TAB_CURRENT || call->in_place) &&
        lane_tabs_accept_shared(call->lane, named, call->settings, call->deadline) &&
        choice == TAB_CURRENT && !call_only_looks(call)) {
        error_set(error, E_STALE_TARGET,
                  "the user has shared another tab in place of this task's; take a snapshot of it");
        return NULL;
    }
    char *current = call->in_place && choice == TAB_TO_OPEN
                        ? lane_tabs_resolve(call->lane, named, call->settings, NULL)
                        : NULL;
    if (current)
        return current;
    if (choice == TAB_CURRENT || (choice == TAB_TO_OPEN && named)) {
        g_autofree char *id = lane_tabs_resolve(call->lane, named, call->settings, error);
        if (!id || choice == TAB_CURRENT)
            return g_steal_pointer(&id);
    }
    if (choice == TAB_TO_OPEN && lane_tabs_may_reuse(call->lane, named, call->settings))
        return lane_tabs_resolve(call->lane, named, call->settings, error);
    return lane_tabs_open(call->lane, call->settings, call->deadline, error);
}

static bool check_shown_url(Call *call, Page *page, GError **error)
{
    g_autofree char *url = page_url(page);
    g_autoptr(GError) cause = NULL;
    return url_check(url, call->settings, &cause) ||
           error_set(error, E_NO_TAB, "the tab shows a forbidden page, so navigate away first: %s",
                     cause->message);
}

static void leave_tab(Call *call)
{
    g_clear_pointer(&call->page, page_leave);
    call->deadline.interrupt = NULL;
}

static bool enter_tab(Call *call, const char *id, TabChoice choice, GError **error)
{
    Page *page = lane_tabs_take(call->lane, id, call->settings, call->deadline, error);
    bool leaves = choice != TAB_CURRENT || call->tool->flags & TOOL_LEAVES_PAGE;
    if (!page || (!leaves && !check_shown_url(call, page, error)))
        return false;
    if (!observers_admit_page(call, page, choice != TAB_CURRENT, error))
        return false;
    call->page = page;
    call->deadline = page_enter(page, call->settings, call->job_began_us, call->deadline);
    return (call->tool->flags & TOOL_OWN_DIALOGS || page_check_usable(page, error)) &&
           observers_entered(call, error);
}

bool call_take_tab(Call *call, TabChoice choice, GError **error)
{
    leave_tab(call);
    if (!task_require_active(call->lane, error) ||
        !lane_tabs_connect(call->lane, call->settings, call->deadline, error))
        return false;
    g_autofree char *id = choose_tab(call, choice, error);
    return id && enter_tab(call, id, choice, error);
}

bool call_lost_tab_to_pdf(const Call *call)
{
    return call->page && page_is_gone(call->page) &&
           browser_lost_to_pdf(lane_tabs_browser(call->lane), page_target_id(call->page));
}

bool call_retake_tab(Call *call, TabChoice choice, GError **error)
{
    g_autofree char *id = g_strdup(page_target_id(call->page));
    leave_tab(call);
    return enter_tab(call, id, choice, error);
}

char *call_admit_url(Call *call, const char *input, GError **error)
{
    g_autofree char *url = url_admit(input, call->settings, error);
    return url && observers_admit_url(call, url, error) ? g_steal_pointer(&url) : NULL;
}

bool call_delegate(Call *call, const Tool *tool, json_t *args, GError **error)
{
    json_auto_t *taken = args;
    json_object_set(args, "targetId", json_object_get(call->args, "targetId"));
    json_auto_t *checked = tool_validate(tool, args, error);
    if (!checked)
        return false;
    const Tool *own_tool = call->tool;
    json_t *own_args = call->args;
    call->tool = tool;
    call->args = checked;
    call->delegated = true;
    bool done = observers_proceed(NULL, call, error);
    call->delegated = false;
    call->tool = own_tool;
    call->args = own_args;
    return done;
}

static void append_tab_event(Call *call, json_t *event)
{
    call_new_line(call);
    bool opened = json_member_is(event, "event", "opened");
    bool taken_back = !opened && browser_was_taken_back(lane_tabs_browser(call->lane),
                                                        json_get_text(event, "targetId"));
    if (taken_back)
        json_object_set(event, "takenBack", json_true());
    g_string_append_printf(call->text, "%s %s ",
                           opened       ? "new tab"
                           : taken_back ? "the user took back tab"
                                        : "closed tab",
                           json_get_text(event, "targetId"));
    call_append_url(call, json_get_filled(event, "url") ?: "about:blank");
    if (opened)
        g_string_append(call->text, " (switch with browser_tabs use)");
    if (json_get_string(event, "current"))
        g_string_append_printf(call->text, " (its opener %s is current again)",
                               json_get_string(event, "current"));
}

guint call_report_tabs(Call *call, guint expected_popups)
{
    Deadline deadline = deadline_uninterrupted(call->deadline);
    popups_await(call->lane, expected_popups, deadline);
    if (call->page && page_is_gone(call->page))
        popups_await_closed(call->lane, page_target_id(call->page), deadline);
    /* A caller that names its tab may share the lane, and must not use up the others' news. */
    const char *in_use = call->page ? page_target_id(call->page) : NULL;
    const char *about = *json_get_text(call->args, "targetId") ? in_use ?: "" : NULL;
    json_auto_t *events = popups_report(call->lane, about, in_use);
    size_t count = json_array_size(events);
    if (!count)
        return 0;

    for (size_t i = 0; i < MIN(count, TAB_LINES_MAX); i++)
        append_tab_event(call, json_array_get(events, i));
    if (count > TAB_LINES_MAX)
        g_string_append_printf(call->text,
                               "\n%zu more tabs opened or closed; see browser_tabs list",
                               count - TAB_LINES_MAX);
    if (json_array_extend(json_object_get(call->value, "tabEvents"), events) < 0)
        json_object_set(call->value, "tabEvents", events);
    return MIN(count, TAB_LINES_MAX + 1);
}
