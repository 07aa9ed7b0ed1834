/* browser_task: the life of the lane's task. */
#include "task/task.h"
#include "base/text.h"
#include "consent/handover.h"
#include "dispatch/call.h"
#include "flow/flow_actions.h"
#include "task/lane_tabs.h"
#include "tools/browser/tab_list.h"
#include "trace/timeline.h"

static bool is(const json_t *args, const char *action)
{
    return json_member_is(args, "action", action);
}

static void append_state(Call *call, const json_t *status)
{
    g_string_append_printf(call->text, "task %s is %s", lane_name(call->lane),
                           json_get_text(json_object_get(status, "task"), "state"));
}

static void report_status(Call *call)
{
    /* With no browser, the stored state is still worth showing. */
    lane_tabs_refresh(call->lane, call->settings, call->deadline);
    json_object_update_new(call->value, task_status(call->lane));
    append_state(call, call->value);
    g_string_append_printf(call->text, "; tabs owned: %zu",
                           json_array_size(json_object_get(call->value, "ownedTabs")));
    const char *group = json_get_string(json_object_get(call->value, "group"), "title");
    if (group) {
        g_string_append(call->text, "; group ");
        text_quote(call->text, group);
    }
    const json_t *current = json_object_get(call->value, "current");
    if (json_is_object(current)) {
        g_string_append(call->text, "\ncurrent tab ");
        tab_list_append(call, current);
    }
}

static bool close_task(Call *call, GError **error)
{
    const char *policy = json_get_string(call->args, "cleanup") ?: "close-owned";
    Cleanup cleanup = g_str_equal(policy, "leave") ? CLEANUP_LEAVE : CLEANUP_CLOSE_OWNED;
    json_t *closed = task_close(call->lane, cleanup, call->settings, call->deadline, error);
    if (closed)
        json_object_update_new(
            call->value, json_pack("{s:o,s:s}", "closedTabs", closed, "cleanupPolicy", policy));
    return closed != NULL;
}

static bool start_trace(Call *call)
{
    timeline_start(call->lane);
    g_string_append(call->text,
                    "tracing, with pictures, until saveTrace; save it before the task closes");
    json_object_set(call->value, "ok", json_true());
    return true;
}

static bool save_trace(Call *call, GError **error)
{
    g_autofree char *usual =
        g_strdup_printf("bh-trace-%" G_GINT64_FORMAT ".html", g_get_real_time() / 1000);
    size_t count;
    g_autofree char *path =
        timeline_save(call, json_get_filled(call->args, "path") ?: usual, 0, &count, error);
    if (!path)
        return false;
    g_string_append_printf(call->text, "saved %zu steps in %s", count, path);
    json_object_update_new(call->value, json_pack("{s:b,s:o,s:I}", "ok", true, "path",
                                                  json_text(path), "steps", (json_int_t)count));
    return true;
}

static bool runs_flow(const json_t *args)
{
    return is(args, "runFlow");
}

static bool task(Call *call, GError **error)
{
    if (is(call->args, "flows"))
        return flow_actions_list(call, error);
    if (is(call->args, "saveFlow"))
        return flow_actions_save(call, error);
    if (is(call->args, "exportFlow"))
        return flow_actions_export(call, error);
    if (is(call->args, "startTrace"))
        return start_trace(call);
    if (is(call->args, "saveTrace"))
        return save_trace(call, error);
    if (is(call->args, "handover"))
        return handover_begin(call, error);
    if (runs_flow(call->args))
        return flow_actions_run(call, error);
    if (is(call->args, "status")) {
        task_begin(call->lane);
        report_status(call);
        return true;
    }
    bool changed = is(call->args, "pause")    ? task_pause(call->lane, error)
                   : is(call->args, "resume") ? task_resume(call->lane, error)
                   : is(call->args, "start")  ? task_start(call->lane, error)
                                              : close_task(call, error);
    if (!changed)
        return false;
    json_auto_t *status = task_status(call->lane);
    json_object_update_new(
        call->value, json_pack("{s:b,s:O}", "ok", true, "task", json_object_get(status, "task")));
    append_state(call, status);
    if (is(call->args, "close"))
        g_string_append_printf(call->text, "; tabs closed: %zu",
                               json_array_size(json_object_get(call->value, "closedTabs")));
    return !is(call->args, "resume") || handover_end(call, error);
}

static bool writes(const json_t *args)
{
    return !text_has_word("status flows exportFlow startTrace saveTrace",
                          json_get_text(args, "action"));
}

static const Param params[] = {
    {"action", PARAM_STRING,
     "Show the task, pause or resume it, close it, or start one after a close; list, save, run or "
     "export flows; start or save a trace",
     PARAM_REQUIRED,
     "status|pause|resume|close|start|handover|flows|saveFlow|runFlow|exportFlow|startTrace|"
     "saveTrace"},
    {"cleanup", PARAM_STRING, "Whether `close` closes the tabs that the task opened, as by default",
     .choices = "close-owned|leave"},
    {"reason", PARAM_STRING, "For handover: what the person should do in the tab, and why"},
    {"name", PARAM_STRING, "The flow's name"},
    {"values", PARAM_STRINGS, "For runFlow: NAME=VALUE for parameters", .hint = "NAME=VALUE"},
    {"data", PARAM_STRING,
     "For runFlow: a CSV file, to run once for each row. A model's must be in uploadDir.",
     PARAM_LOCAL_FILE, .hint = "CSV file: one run per row"},
    {"csv", PARAM_STRING, "The same, as text", PARAM_UNLISTED},
    {"encoding", PARAM_STRING, "The file's, such as gb18030, if it is not UTF-8", PARAM_UNLISTED},
    {"columns", PARAM_STRINGS,
     "For runFlow: NAME=TITLE for each parameter that a column gives, if the titles are not the "
     "parameters' names",
     PARAM_UNLISTED, .hint = "NAME=TITLE"},
    {"again", PARAM_BOOL, "For runFlow: forget which rows earlier runs sent", PARAM_UNLISTED},
    {"from", PARAM_NUMBER, "For saveFlow: the number of the first step", PARAM_UNLISTED},
    {"path", PARAM_STRING, "For saveTrace and exportFlow: a new file under downloadDir",
     PARAM_UNLISTED},
    {"replace", PARAM_BOOL, "For saveFlow: replace a flow of that name", PARAM_UNLISTED},
    {0},
};

static const Verb verbs[] = {
    {"task", "action?", "{\"action\":\"status\"}",
     "Show, pause, resume, close or start this lane's task",
     "bh task\nbh task close --cleanup leave\nbh task start"},
    {"handover", "reason", "{\"action\":\"handover\"}", "Pause, and give the tab to the user",
     "bh handover \"Please sign in\""},
    {"flow list", NULL, "{\"action\":\"flows\"}", "List the saved flows", "bh flow list"},
    {"flow save", "name", "{\"action\":\"saveFlow\"}", "Save what this lane did as a flow",
     "bh flow save order"},
    {"flow run", "name values?", "{\"action\":\"runFlow\"}",
     "Replay a flow, once or for each row of a CSV",
     "bh flow run order City=Oslo\nbh flow run order --data orders.csv"},
    {"flow export", "name path?", "{\"action\":\"exportFlow\"}",
     "Write a flow as a Playwright test", "bh flow export order"},
    {"trace start", NULL, "{\"action\":\"startTrace\"}",
     "Keep this lane's steps from now on, with pictures", "bh trace start"},
    {"trace save", "path?", "{\"action\":\"saveTrace\"}",
     "Save the trace, or the recent steps, as one HTML file", "bh trace save run.html"},
    {0},
};

static const CallTitle call_titles[] = {
    {"status", "Show the browser task"},
    {"pause", "Pause the browser task"},
    {"resume", "Resume the browser task"},
    {"close", "Close the browser task"},
    {"start", "Start a browser task"},
    {"handover", "Hand the tab over to you"},
    {"flows", "List the flows"},
    {"saveFlow", "Save flow {name}"},
    {"runFlow", "Run flow {name}"},
    {"exportFlow", "Export flow {name}"},
    {"startTrace", "Start a trace"},
    {"saveTrace", "Save a report of the steps"},
    {0},
};

const Tool tool_task = {
    .name = "browser_task",
    .title = "Task",
    .description = "Pause, resume or close this task and its tabs; start begins anew after close. "
                   "handover gives the user the tab for a login or captcha. saveFlow keeps the "
                   "steps just taken; runFlow replays them. saveTrace writes an HTML report of the "
                   "steps, with pictures after startTrace.",
    .params = params,
    .verbs = verbs,
    .call_titles = call_titles,
    .flags = TOOL_ANY_STATE | TOOL_JOB_OF_STEPS,
    .timeout_ms = 60000,
    .is_job = runs_flow,
    .job_timeout_ms = 120 * 60000,
    .writes = writes,
    .run = task,
};
