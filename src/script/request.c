/* Turns what a script asks for into a step. */
#include "script/request.h"
#include "base/text.h"
#include "browser/guard/fence.h"
#include "consent/asking.h"
#include "dispatch/call.h"
#include "dispatch/registry.h"
#include "page/dialogs.h"
#include "page/loading.h"
#include "page/report/report.h"
#include "policy/operation.h"
#include "policy/redact.h"
#include "script/limits.h"
#include "task/lane_tabs.h"

enum { LONGEST_PATIENCE_MS = 60000 };

typedef enum { OP_READS, OP_EVALUATES, OP_MOVES, OP_ACTS } OpKind;

/* All that a script can ask for. `preset` overrules its arguments. */
typedef struct {
    const char *name;
    OpKind kind;
    const char *tool, *preset;
    const Tool *own_row; /* in place of `tool` */
} Op;

static const Op ops[] = {
    {"read", OP_READS, .own_row = &script_read_row},
    {"evaluate", OP_EVALUATES, .own_row = &script_evaluate_row},
    {"rows", OP_EVALUATES, .own_row = &script_rows_row},
    {"screenshot", OP_READS, "browser_screenshot"},
    {"act", OP_ACTS, "browser_act"},
    {"upload", OP_ACTS, "browser_upload"},
    {"navigate", OP_MOVES, "browser_navigate"},
    {"newTab", OP_MOVES, "browser_navigate",
     "{\"url\":\"about:blank\",\"newTab\":true,\"waitUntil\":\"none\"}"},
    {"closeTab", OP_MOVES, "browser_tabs", "{\"action\":\"close\"}"},
    {"resize", OP_ACTS, "browser_context", "{\"action\":\"emulate\"}"},
    {0},
};

ScriptRequest *script_request_new(Script *script, json_t *message)
{
    ScriptRequest *request = g_new(ScriptRequest, 1);
    if (!json_is_object(json_object_get(message, "args")))
        json_object_set_new(message, "args", json_object());
    double patience_ms = json_get_number(message, "timeoutMs", -1);
    *request = (ScriptRequest){script,
                               message,
                               json_get_text(message, "op"),
                               json_get_filled(message, "tab"),
                               json_get_text(message, "site"),
                               json_object_get(message, "args"),
                               (int)CLAMP(patience_ms, -1, LONGEST_PATIENCE_MS),
                               json_get_bool(message, "listens", false)};
    request->is_main = !request->tab;
    return request;
}

static void drop_journey(ScriptRequest *request)
{
    if (!request->journey)
        return;
    g_clear_pointer(&request->journey, journey_free);
    Lane *lane = request->script->call->lane;
    fence_keep(lane_tabs_browser(lane), request->tab, false);
    fence_lower(lane_tabs_browser(lane), lane_name(lane));
}

void script_request_free(ScriptRequest *request)
{
    drop_journey(request);
    json_decref(request->message);
    json_decref(request->value);
    g_free(request);
}

static const char *tab_of(const ScriptRequest *request)
{
    return request->tab ?: request->script->tab;
}

static Page *page_of(const ScriptRequest *request)
{
    return tab_of(request) ? lane_tabs_page(request->script->call->lane, tab_of(request)) : NULL;
}

static bool before(Call *call, void *data, G_GNUC_UNUSED GError **error)
{
    const ScriptRequest *request = data;
    if (call->page && request->listens)
        dialogs_keep_alerts(call->page);
    return true;
}

/* Requests and notes are told as they come, since a report has room for only a few. */
static bool after(Call *call, void *data, GError **error)
{
    const ScriptRequest *request = data;
    request->script->has_effect |= report_events(call->page, false, call->text) > 0;
    json_object_set_new(call->value, "targetId", json_string(page_target_id(call->page)));
    json_object_set_new(call->value, "status", json_integer(loading_now(call->page).status));
    return !*error;
}

static json_t *arguments_of(const ScriptRequest *request, const Op *op)
{
    json_t *args = op->preset ? json_loads(op->preset, 0, NULL) : json_object(), *value;
    const char *name;
    json_object_foreach (request->args, name, value)
        if (!json_object_get(args, name) && !text_has_word("batch newTab targetId", name) &&
            (!op->own_row || tool_param(op->own_row, name)))
            json_object_set(args, name, value);
    if (tab_of(request) && !json_object_get(args, "newTab"))
        json_object_set_new(args, "targetId", json_string(tab_of(request)));
    if (json_get_filled(args, "url")) {
        g_autofree char *base = page_of(request) ? page_url(page_of(request)) : NULL;
        g_autofree char *url =
            links_resolve(request->script->links, json_get_text(args, "url"), base);
        json_object_set_new(args, "url", json_text(url));
    }
    return args;
}

static const Op *find_op(const char *name)
{
    const Op *op = ops;
    while (op->name && !g_str_equal(op->name, name))
        op++;
    return op->name ? op : NULL;
}

static bool take_step(ScriptRequest *request, const Tool *tool, const json_t *args,
                      StepResult *result, GError **error)
{
    Script *script = request->script;
    bool reads = tool == &script_read_row;
    Step step = {tool,
                 args,
                 .follows = true,
                 .of_script = true,
                 .reads_on = reads && script->last_read_tab &&
                             !g_strcmp0(script->last_read_tab, tab_of(request)),
                 .patience_ms = request->patience_ms,
                 .journey = request->journey,
                 .before = before,
                 .after = after,
                 .data = request};
    g_autoptr(GError) failure = NULL;
    step_run(script->call, &step, result, &failure);
    /* A tab that the user took back between two steps is merely missing, which could be caught. */
    Browser *browser = lane_tabs_browser(script->call->lane);
    if (error_code(failure) == E_NO_TAB && browser && tab_of(request) &&
        browser_was_taken_back(browser, tab_of(request))) {
        g_clear_error(&failure);
        asking_refuse(ANSWER_TAKEN_BACK, &failure);
    }
    const char *tab = json_get_string(result->value, "targetId");
    replace_string(&script->last_read_tab, g_strdup(reads ? tab : NULL));
    /* The page of a tab that is not the task's own is left as it is, and another is opened. */
    if (request->is_main && tab && !json_object_get(args, "newTab"))
        replace_string(&script->tab, g_strdup(tab));
    return !failure || error_pass(error, g_steal_pointer(&failure));
}

bool script_request_may_start_ahead(const ScriptRequest *request)
{
    const Call *call = request->script->call;
    const char *url = json_get_filled(request->args, "url");
    if (!g_str_equal(request->op, "navigate") || !url || request->journey || !request->tab ||
        json_object_get(request->args, "action") ||
        !lane_tabs_may_reuse(call->lane, request->tab, call->settings))
        return false;
    /* The user is asked each time that such an address is opened. */
    g_autoptr(Operation) operation = operation_read("GET", url, "", true);
    return operation->meaning < MEANS_CHANGE;
}

static bool start_loading(Call *call, GError **error)
{
    ScriptRequest *request = call->step->data;
    g_autofree char *url = call_admit_url(call, json_get_text(call->args, "url"), error);
    if (!url || !call_take_tab(call, TAB_TO_OPEN, error))
        return false;
    request->journey = navigate_begin(call->page, url, call->deadline, error);
    /* Where it leads is for its own step to ask about. */
    call->acted = ACTED_NO;
    if (request->journey)
        fence_keep(lane_tabs_browser(call->lane), request->tab, true);
    return request->journey != NULL;
}

static const Tool start_row = {"browser_navigate",
                               "Open a page",
                               .params = (const Param[]){{"url", PARAM_STRING},
                                                         {"waitUntil", PARAM_STRING},
                                                         {"targetId", PARAM_STRING},
                                                         {0}},
                               .flags = TOOL_OWN_DIALOGS | TOOL_LEAVES_PAGE,
                               .timeout_ms = 60000,
                               .run = start_loading};

bool script_request_start_ahead(ScriptRequest *request, GError **error)
{
    json_auto_t *args = arguments_of(request, find_op("navigate"));
    g_auto(StepResult) result = {0};
    bool started = take_step(request, &start_row, args, &result, error);
    account_add_step(request->script->account, NULL, result.text);
    return started;
}

static bool check_limits(const ScriptRequest *request, const Op *op, GError **error)
{
    Script *script = request->script;
    bool only_reads = op->kind <= OP_EVALUATES;
    script->ends_reading =
        only_reads && !text_has_word("url summary", json_get_text(request->args, "what"));
    if (only_reads ? ++script->reads > SCRIPT_READS : ++script->actions > SCRIPT_ACTIONS)
        return error_set(error, E_LIMIT, "the script passed %d %s; do the rest in another",
                         only_reads ? SCRIPT_READS : SCRIPT_ACTIONS,
                         only_reads ? "reads" : "actions");
    return !g_str_equal(op->name, "newTab") || g_hash_table_size(script->opened) < SCRIPT_TABS ||
           error_set(error, E_LIMIT, "the script has %d tabs open; close each when it is read",
                     SCRIPT_TABS);
}

/* As in Playwright, a dialog that the script does not listen for is dismissed. That waits until the
 * script goes on in its tab, so that after a last step the caller can answer it. */
static bool dismiss_unheard(ScriptRequest *request, GError **error)
{
    Script *script = request->script;
    json_auto_t *dialog = page_of(request) ? page_dialog(page_of(request)) : NULL;
    if (!dialog || request->listens || !script->last_tab ||
        json_member_is(request->args, "action", "dialog") ||
        json_member_is(request->args, "what", "url"))
        return true;
    json_auto_t *args =
        json_pack("{s:s,s:b,s:s}", "action", "dialog", "accept",
                  json_member_is(dialog, "type", "beforeunload"), "targetId", tab_of(request));
    g_auto(StepResult) result = {0};
    bool done = take_step(request, tool_find("browser_act", NULL), args, &result, error);
    g_autofree char *message = text_quoted(json_get_text(dialog, "message"), 200);
    g_autofree char *text =
        g_strdup_printf("line %d: the dialog %s had no page.on('dialog') to answer it: %s",
                        json_get_int(request->message, "line", 0), message, result.text);
    account_add_step(script->account, NULL, done ? text : result.text);
    return done;
}

static void follow_tabs(const ScriptRequest *request, const json_t *value)
{
    Script *script = request->script;
    if (g_str_equal(request->op, "newTab") && json_get_string(value, "targetId"))
        g_hash_table_add(script->opened, g_strdup(json_get_text(value, "targetId")));
    g_hash_table_remove(script->opened, json_get_text(value, "closed"));
    size_t i;
    json_t *event;
    json_array_foreach (json_object_get(value, "tabEvents"), i, event)
        if (json_member_is(event, "event", "closed"))
            g_hash_table_remove(script->opened, json_get_text(event, "targetId"));
}

static void account_for(const ScriptRequest *request, const Op *op, const StepResult *result,
                        const GError *failure)
{
    Script *script = request->script;
    const char *tab = json_get_string(result->value, "targetId");
    bool acted = op->kind == OP_ACTS ? result->acted != ACTED_NO : request->changed;
    /* Reading in other tabs leaves the caller where it was. */
    if (tab && (acted || (op->kind == OP_MOVES && request->is_main && !op->preset)))
        replace_string(&script->last_tab, g_strdup(tab));
    script->call->acted = MAX(script->call->acted, acted || failure ? result->acted : ACTED_NO);
    bool is_routine = op->kind == OP_MOVES && op->preset && !failure;
    bool has_headline = acted && result->acted == ACTED_YES;
    if (!is_routine)
        account_add_step(script->account, has_headline ? request->site : NULL, result->text);
    if (result->image) {
        g_clear_pointer(&script->call->image, g_bytes_unref);
        script->call->image = g_bytes_ref(result->image);
    }
    call_gather_lists(script->call, result->value);
}

bool script_request_run(ScriptRequest *request, json_t *reply, GError **error)
{
    const Op *op = find_op(request->op);
    if (!op)
        return error_set(error, E_BAD_ARG, "a script cannot take that step; use another tool");
    if (!check_limits(request, op, error) ||
        (op->kind != OP_MOVES && !dismiss_unheard(request, error)))
        return false;
    json_auto_t *args = arguments_of(request, op);
    g_auto(StepResult) result = {0};
    g_autoptr(GError) failure = NULL;
    take_step(request, op->own_row ?: tool_find(op->tool, NULL), args, &result, &failure);
    drop_journey(request);
    request->acted = result.acted;
    follow_tabs(request, result.value);
    account_for(request, op, &result, failure);

    json_auto_t *told = redact_json(result.value);
    json_object_update_new(reply,
                           json_pack("{s:O*,s:O*}", "tabEvents", json_object_get(told, "tabEvents"),
                                     "downloads", json_object_get(told, "downloads")));
    json_auto_t *dialog = page_of(request) && (!failure || error_code(failure) == E_DIALOG_OPEN)
                              ? page_dialog(page_of(request))
                              : NULL;
    if (dialog)
        json_object_set_new(reply, "dialog", redact_json(dialog));
    if (failure)
        return error_pass(error, g_steal_pointer(&failure));
    json_object_set(reply, "value", op->own_row ? request->value : told);
    return true;
}

void script_note_own_lines(Script *script, const char *text)
{
    enum { MOST_LINES = 100000 };
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line && g_hash_table_size(script->own_lines) < MOST_LINES; line++)
        g_hash_table_add(script->own_lines, g_strdup(g_strchug(*line)));
}
