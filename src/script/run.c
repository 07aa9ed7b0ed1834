#include "script/run.h"

#include "base/text.h"
#include "dispatch/call.h"
#include "dispatch/job.h"
#include "policy/redact.h"
#include "script/ending.h"
#include "script/limits.h"
#include "script/worker.h"
#include "task/lane_tabs.h"

enum { SLICE_MS = 50, GLANCE_MS = 2 };

typedef struct {
    Script script;
    Worker *worker;
    Deadline deadline;
    GQueue waiting; /* of ScriptRequest */
    json_t *end;    /* the engine's last message, once it has come */
    Failure failed; /* of the last step that failed; the script may yet catch that */
    json_int_t failed_id;
} Run;

static void run_clear(Run *run)
{
    Script *script = &run->script;
    g_clear_pointer(&run->worker, worker_end);
    json_decref(run->end);
    g_clear_error(&run->failed.error);
    account_free(script->account);
    g_hash_table_unref(script->links);
    g_hash_table_unref(script->opened);
    g_hash_table_unref(script->own_lines);
    g_free(script->tab);
    g_free(script->current);
    g_free(script->last_tab);
    g_free(script->last_read_tab);
    g_free(script->view);
    g_free(script->view_tab);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

/* A script may go on after what went wrong with the page, and after nothing else: not after a no, a
 * rule, a limit or a stop. */
static bool may_be_caught(ErrorCode code)
{
    static const ErrorCode codes[] = {E_BAD_ARG,
                                      E_CDP,
                                      E_CLICK_INTERCEPTED,
                                      E_DIALOG_OPEN,
                                      E_ELEMENT_NOT_FOUND,
                                      E_EVAL,
                                      E_EXPECTATION_FAILED,
                                      E_FRAME_NOT_FOUND,
                                      E_NAVIGATION,
                                      E_NO_DIALOG,
                                      E_NO_TAB,
                                      E_STALE_TARGET,
                                      E_TARGET_CLOSED,
                                      E_TIMEOUT,
                                      E_UPLOAD_FAILED};
    for (size_t i = 0; i < G_N_ELEMENTS(codes); i++)
        if (codes[i] == code)
            return true;
    return false;
}

/* The last failure did not end the script, so it is one of its steps. */
static void note_caught(Run *run)
{
    g_autoptr(GError) error = g_steal_pointer(&run->failed.error);
    if (!error)
        return;
    g_autofree char *cause = g_strndup(error->message, strcspn(error->message, "\n"));
    char *advice = g_strrstr(cause, "; ");
    if (advice && !strchr(advice, '"'))
        *advice = '\0';
    g_autofree char *site = g_strdup_printf("caught %d %d", run->failed.line, error_code(error));
    g_autofree char *text = g_strdup_printf(
        "line %d failed%s, and the script went on: %s", run->failed.line,
        run->failed.acted >= ACTED_UNKNOWN ? " after it may have acted" : "", cause);
    account_add_step(run->script.account, site, text);
}

/* Pages load side by side when each is started before the first is waited for. */
static bool should_start_ahead(const Run *run, const ScriptRequest *request)
{
    for (const GList *link = run->waiting.head; link; link = link->next)
        if (!g_strcmp0(((ScriptRequest *)link->data)->tab, request->tab))
            return false;
    return script_request_may_start_ahead(request);
}

/* The first request that does not only wait for a server, or NULL. */
static GList *next_ready(const Run *run)
{
    for (GList *link = run->waiting.head; link; link = link->next) {
        const ScriptRequest *request = link->data;
        if (!request->journey || journey_is_due(request->journey))
            return link;
    }
    return NULL;
}

/* False when the script may not go on; run->failed then says why. */
static bool serve_one(Run *run, GList *link)
{
    ScriptRequest *request = link->data;
    g_queue_delete_link(&run->waiting, link);
    Script *script = &run->script;
    json_int_t id = json_integer_value(json_object_get(request->message, "id"));
    json_t *reply = json_pack("{s:I}", "id", id);
    GError *error = NULL;
    if (!should_start_ahead(run, request)) {
        /* A step is listed after the failure that came before it. */
        if (g_queue_is_empty(&run->waiting) && !run->end &&
            !json_member_is(request->args, "action", "dialog"))
            note_caught(run);
        script_request_run(request, reply, &error);
    } else if (script_request_start_ahead(request, &error)) {
        g_queue_push_tail(&run->waiting, request);
        json_decref(reply);
        return true;
    }
    bool goes_on = !error || (may_be_caught(error_code(error)) && !run->end);
    if (error) {
        g_autofree char *message = redact_text(error->message);
        script_note_own_lines(script, message);
        json_object_update_new(reply, json_pack("{s:s,s:o}", "code", error_name(error_code(error)),
                                                "message", json_text(message)));
    }
    /* A script that listens answers the dialog, and asks again. */
    if (error_code(error) == E_DIALOG_OPEN && request->listens && goes_on)
        g_clear_error(&error);
    if (error) {
        note_caught(run);
        run->failed =
            (Failure){error, json_get_int(request->message, "line", 0), request->acted, true};
        run->failed_id = id;
    }
    if (goes_on)
        worker_send(run->worker, json_incref(reply));
    json_decref(reply);
    script_request_free(request);
    job_tell_progress(script->call, "%u actions and %u reads", script->actions, script->reads);
    return goes_on;
}

static bool take_messages(Run *run, int wait_ms, GError **error)
{
    /* An engine that has said its last may be gone. */
    if (run->end)
        return deadline_sleep(run->script.call->deadline, wait_ms, "the script", error);
    json_auto_t *messages = worker_receive(run->worker, wait_ms, error);
    size_t i;
    json_t *message;
    json_array_foreach (messages, i, message) {
        if (run->end || !json_is_object(message))
            continue;
        if (json_object_get(message, "end"))
            run->end = json_incref(message);
        else if (json_object_get(message, "op"))
            g_queue_push_tail(&run->waiting,
                              script_request_new(&run->script, json_incref(message)));
        else if (!account_add_output(run->script.account, json_get_text(message, "log"), error))
            return false;
    }
    return messages &&
           (run->waiting.length <= SCRIPT_READS ||
            error_set(error, E_LIMIT, "the script has over %d steps waiting; await each",
                      SCRIPT_READS));
}

static bool check_time(const Run *run, GError **error)
{
    return deadline_check(run->script.call->deadline, "the script", error) &&
           (deadline_left_ms(run->deadline) ||
            error_set(error, E_TIMEOUT,
                      "the script's time ran out; do the rest in another, or raise timeoutMs"));
}

static bool has_thrown(const Run *run)
{
    return json_object_get(run->end, "thrown") || json_object_get(run->end, "limit");
}

/* Until the script has ended, and so have the steps that it did not wait for. False with no error
 * when a step has ended it. */
static bool serve(Run *run, GError **error)
{
    Call *call = run->script.call;
    for (guint told = 0; !run->end || (run->waiting.length && !has_thrown(run));) {
        int wait_ms = next_ready(run) ? 0 : run->waiting.length ? GLANCE_MS : SLICE_MS;
        if (!check_time(run, error) || !take_messages(run, wait_ms, error))
            return false;
        GList *next = next_ready(run);
        if (!next)
            job_let_others_look(call);
        else if (!has_thrown(run) && !serve_one(run, next))
            return false;
        if (told == run->script.actions)
            continue;
        told = run->script.actions;
        account_append_steps(run->script.account, call->text);
        job_note_step(call, 0);
        g_string_truncate(call->text, 0);
    }
    return true;
}

static GError *limit_error(const char *limit)
{
    GError *error = NULL;
    if (g_str_equal(limit, "computing"))
        error_set(&error, E_LIMIT,
                  "the script computed for %d s, its limit; look for a loop that never ends",
                  SCRIPT_COMPUTING_MS / 1000);
    else if (g_str_equal(limit, "stack"))
        error_set(&error, E_LIMIT,
                  "the script's calls passed its %d MB of stack; look for one that calls itself",
                  SCRIPT_STACK_MB);
    else
        error_set(&error, E_LIMIT, "the script passed its %d MB of memory; keep less at a time",
                  SCRIPT_MEMORY_MB);
    return error;
}

/* What the engine says has ended the script, if not a step. */
static Failure failure_of_code(const json_t *end)
{
    Failure failure = {.line = json_get_int(end, "line", 0)};
    g_autofree char *quoted = text_quoted(json_get_text(end, "thrown"), 1000);
    ErrorCode code = json_member_is(end, "code", "E_TIMEOUT")   ? E_TIMEOUT
                     : json_member_is(end, "code", "E_BAD_ARG") ? E_BAD_ARG
                                                                : E_EVAL;
    if (json_object_get(end, "limit"))
        failure.error = limit_error(json_get_text(end, "limit"));
    else if (json_object_get(end, "thrown"))
        error_set(&failure.error, code, "%s%s", code == E_EVAL ? "the script threw " : "", quoted);
    return failure;
}

static bool check_arguments(const Call *call, GError **error)
{
    const char *code = json_get_text(call->args, "code");
    int timeout_ms = json_get_int(call->args, "timeoutMs", SCRIPT_USUAL_MS);
    if (!code[strspn(code, " \t\r\n")])
        return error_set(error, E_BAD_ARG,
                         "code is missing; give a function such as async (page) => page.title()");
    if (strlen(code) > SCRIPT_CODE_BYTES)
        return error_set(error, E_LIMIT, "code is over %d bytes; split the script",
                         SCRIPT_CODE_BYTES);
    return (timeout_ms > 0 && timeout_ms <= SCRIPT_LONGEST_MS) ||
           error_set(error, E_BAD_ARG, "timeoutMs must be from 1 to %d", SCRIPT_LONGEST_MS);
}

bool script_run(Call *call, GError **error)
{
    Worker *worker = check_arguments(call, error) ? worker_start(error) : NULL;
    if (!worker)
        return false;
    g_auto(Run) run = {
        {call, json_get_text(call->args, "code"), account_new(), links_new(),
         .opened = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
         .own_lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)},
        worker,
        deadline_within(call->deadline, json_get_int(call->args, "timeoutMs", SCRIPT_USUAL_MS))};
    /* A tab that the script opens becomes the current one, and `page` must not follow it. */
    run.script.current = lane_tabs_resolve(call->lane, NULL, call->settings, NULL);
    run.script.tab = g_strdup(json_get_filled(call->args, "targetId") ?: run.script.current);
    worker_send(worker, json_pack("{s:s}", "code", run.script.code));

    Failure failure = {0};
    bool ended = serve(&run, &failure.error);
    g_clear_pointer(&run.worker, worker_end);
    g_queue_clear_full(&run.waiting, (GDestroyNotify)script_request_free);
    if (ended ? run.failed.error &&
                    run.failed_id == json_integer_value(json_object_get(run.end, "id"))
              : !failure.error) {
        failure = run.failed;
        run.failed.error = NULL;
    } else if (ended) {
        failure = failure_of_code(run.end);
    }
    note_caught(&run);
    return ending_write(&run.script, json_object_get(run.end, "result"), failure, error);
}
