#include "flow/flow_actions.h"

#include "base/text.h"
#include "base/text_file.h"
#include "consent/flow_approval.h"
#include "dispatch/call.h"
#include "dispatch/job.h"
#include "flow/flow_data.h"
#include "flow/flow_export.h"
#include "flow/flow_file.h"
#include "flow/flow_make.h"
#include "flow/journal.h"
#include "flow/recording.h"
#include "flow/replay.h"
#include "harvest/row_file.h"
#include "policy/redact.h"
#include "policy/url.h"
#include "store/path.h"
#include "trace/failure_evidence.h"
#include "trace/timeline.h"

enum {
    ROWS_NAMED = 20,
    MOST_REPORTS = 20,
    REJECTIONS_IN_A_ROW = 3,
    MOST_TRIES = 5,
    FIRST_PAUSE_MS = 1000,
    LONGEST_PAUSE_MS = 120000
};

static const char *const outcome_names[] = {[OUTCOME_DONE] = "done",
                                            [OUTCOME_FAILED] = "failed",
                                            [OUTCOME_REJECTED] = "rejected",
                                            [OUTCOME_UNKNOWN] = "unknown",
                                            [OUTCOME_HELD] = "held"};

static json_t *describe_flow(Call *call, const char *name, json_t *flow)
{
    json_t *names = json_array(), *value;
    size_t steps = json_array_size(json_object_get(flow, "steps"));
    g_string_append_printf(call->text, "%s: %zu steps", name, steps);
    const char *parameter;
    json_object_foreach (json_object_get(flow, "parameters"), parameter, value) {
        text_quote(g_string_append(call->text, json_array_size(names) ? ", " : "; parameters "),
                   parameter);
        g_string_append(call->text, json_is_null(value) ? " (not kept, so give it)" : "");
        json_array_append_new(names, json_string(parameter));
    }
    return json_pack("{s:s,s:I,s:o}", "name", name, "steps", (json_int_t)steps, "parameters",
                     names);
}

bool flow_actions_list(Call *call, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GPtrArray) names = flow_list(call->settings);
    json_t *list = json_array();
    json_object_set_new(call->value, "flows", list);
    for (guint i = 0; i < names->len; i++) {
        g_autoptr(GError) problem = NULL;
        json_auto_t *flow = flow_read(call->settings, names->pdata[i], &problem);
        call_new_line(call);
        if (flow)
            json_array_append_new(list, describe_flow(call, names->pdata[i], flow));
        else
            g_string_append_printf(call->text, "unusable: %s", problem->message);
    }
    g_string_append(call->text, names->len ? "" : "no flows; do a job once, then save it");
    return true;
}

static void append_steps(GString *out, const json_t *recorded, size_t first)
{
    for (size_t i = first; i < json_array_size(recorded); i++) {
        const json_t *step = json_array_get(recorded, i), *args = json_object_get(step, "args");
        g_string_append_printf(out, "\n%zu. %s", i + 1,
                               json_get_string(args, "action") ?: json_get_text(step, "tool"));
        g_autofree char *what = redact_text(json_get_string(json_object_get(step, "target"), "name")
                                                ?: json_get_text(args, "url"));
        if (*what)
            text_quote_cut(g_string_append_c(out, ' '), what, 80);
    }
}

bool flow_actions_save(Call *call, GError **error)
{
    const char *name = json_get_text(call->args, "name");
    g_autofree char *path = flow_path(call->settings, name, "json", error);
    if (!path)
        return false;
    json_t *recording = recording_of(call->lane);
    json_auto_t *recorded = recording_steps(recording);
    int from = json_get_int(call->args, "from", 0), count = (int)json_array_size(recorded);
    if (!count)
        return error_set(
            error, E_BAD_ARG,
            "this task has taken no step since the daemon started; do the job once, then save it");
    if (from < 0 || from > count || (!from && json_object_get(recording, "dropped"))) {
        append_steps(call->text, recorded, 0);
        return error_set(error, E_BAD_ARG,
                         "the last %d steps are kept; give from, the number of the job's first",
                         count);
    }
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !json_get_bool(call->args, "replace", false))
        return error_set(error, E_BAD_ARG,
                         "there is a flow %s already; choose another name, or add replace", name);
    size_t first = from ? (size_t)from - 1 : flow_guess_start(recorded);
    json_auto_t *flow = flow_make(recorded, first, error);
    if (flow && !flow_write(path, flow, error))
        return false;
    if (flow) {
        json_object_set(recording, "saved", json_true());
        g_string_append(call->text, "saved ");
        json_object_update_new(call->value, describe_flow(call, name, flow));
        json_object_set_new(call->value, "path", json_text(path));
        g_string_append_printf(
            call->text, "\nin %s; to start at another step, save again with from and replace",
            path);
    }
    append_steps(call->text, recorded, first);
    return flow != NULL;
}

bool flow_actions_export(Call *call, GError **error)
{
    const char *name = json_get_text(call->args, "name");
    json_auto_t *flow = flow_read(call->settings, name, error);
    g_autofree char *code = flow ? flow_export(name, flow, error) : NULL,
                    *usual = g_strconcat(name, ".spec.js", NULL);
    g_autofree char *path = code ? path_write_new(call->settings->download_dir,
                                                  json_get_filled(call->args, "path") ?: usual,
                                                  code, strlen(code), error)
                                 : NULL;
    if (!path)
        return false;
    g_string_append_printf(call->text, "saved a Playwright test in %s%s", path,
                           strstr(code, "process.env[")
                               ? "\nit reads passwords from the FLOW_ variables that it names"
                               : "");
    json_object_update_new(
        call->value, json_pack("{s:b,s:s,s:o}", "ok", true, "name", name, "path", json_text(path)));
    return true;
}

/* Saves the steps of a run that failed, and adds their place to its message. */
static void leave_report(const Call *call, gint64 since_ms, GError *failure)
{
    if (!failure_evidence_may_save(call, since_ms, failure))
        return;
    g_autofree char *name = g_strdup_printf("%s-failure-%" G_GINT64_FORMAT ".html",
                                            json_get_text(call->args, "name"), since_ms);
    g_autofree char *path = timeline_save(call, name, since_ms, NULL, NULL),
                    *message = failure->message;
    failure->message = path ? g_strdup_printf("%s\nreport: %s", message, path) : g_strdup(message);
}

/* A run over the rows of a CSV. */
typedef struct {
    Call *call;
    const json_t *flow;
    Journal *journal; /* NULL for a dry run, which must not count as having sent anything */
    const char *key;  /* of the row in hand */
    RowFile *results;
    json_t *columns;
    json_t *tally; /* outcome -> the numbers of its rows */
    int rejections, reports;
    bool approved;
} Series;

static void series_clear(Series *series)
{
    g_clear_pointer(&series->journal, journal_free);
    g_clear_pointer(&series->results, row_file_free);
    json_decref(series->columns);
    json_decref(series->tally);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Series, series_clear)

static bool note_sending(void *data, GError **error)
{
    Series *series = data;
    return journal_note(series->journal, series->key, "unknown", error);
}

static bool add_result(Series *series, const json_t *row, const char *outcome, const char *detail,
                       GError **error)
{
    json_t *number = json_object_get(row, "row");
    if (!json_object_get(series->tally, outcome))
        json_object_set_new(series->tally, outcome, json_array());
    json_array_append(json_object_get(series->tally, outcome), number);
    json_array_append_new(json_object_get(series->call->value, "rows"),
                          json_pack("{s:O,s:s}", "row", number, "outcome", outcome));
    g_autofree char *redacted = redact_text(detail);
    json_auto_t *values = json_pack("[o,s,o]", json_format("%d", json_get_int(row, "row", 0)),
                                    outcome, json_text(g_strdelimit(redacted, "\n", ' ')));
    return row_file_add(series->results, series->columns, values, error) &&
           row_file_flush(series->results, series->columns, error);
}

/* Sends the row again, after a pause, for as long as the server only says that it is busy. */
static Outcome send_row(Series *series, const json_t *values, Rebuff *rebuff, GError **failure)
{
    Replay replay = {series->flow, values,          false, series->journal ? note_sending : NULL,
                     series,       series->approved};
    for (int tries = 1;; tries++, g_clear_error(failure)) {
        Outcome outcome = replay_once(series->call, replay, rebuff, failure);
        int pause_ms = rebuff->wait_ms ?: FIRST_PAUSE_MS << (tries - 1);
        if (rebuff->kind != REBUFF_BUSY || tries == MOST_TRIES || pause_ms > LONGEST_PAUSE_MS)
            return outcome;
        job_tell_progress(series->call, "the server is busy; waiting %d s", pause_ms / 1000);
        if ((series->journal && !journal_note(series->journal, series->key, "failed", NULL)) ||
            !deadline_sleep(series->call->deadline, pause_ms, "the server", NULL))
            return outcome;
    }
}

/* False when the run must stop. */
static bool run_row(Series *series, const json_t *row, GError **error)
{
    series->key = json_get_string(row, "key");
    const char *earlier = series->journal ? journal_state(series->journal, series->key) : NULL;
    if (earlier && !g_str_equal(earlier, "failed"))
        return add_result(series, row, earlier, "in an earlier run; not sent again", error);

    g_autoptr(GError) failure = NULL;
    Rebuff rebuff;
    gint64 began_ms = g_get_real_time() / 1000;
    Outcome outcome = send_row(series, json_object_get(row, "values"), &rebuff, &failure);
    if (failure && series->reports++ < MOST_REPORTS)
        leave_report(series->call, began_ms, failure);
    bool goes_on = outcome == OUTCOME_REJECTED || rebuff.kind == REBUFF_FORBIDDEN;
    const char *name = outcome_names[outcome];
    if ((series->journal && !journal_note(series->journal, series->key, name, error)) ||
        !add_result(series, row, name, failure ? failure->message : "", error))
        return false;
    series->rejections = goes_on ? series->rejections + 1 : 0;
    json_object_set_new(series->call->value, "ran",
                        json_integer(json_get_int(series->call->value, "ran", 0) + 1));
    /* One refusal is about its row. Several running are about the login or the site. */
    if (outcome == OUTCOME_DONE || outcome == OUTCOME_HELD ||
        (goes_on && series->rejections < REJECTIONS_IN_A_ROW))
        return true;
    if (rebuff.wait_ms)
        g_prefix_error(&failure, "and the server asks for a pause of %d s, ",
                       rebuff.wait_ms / 1000);
    g_prefix_error(&failure, "stopped at row %d, %s", json_get_int(row, "row", 0),
                   rebuff.kind == REBUFF_LOGIN ? "where the site asks for a login, " : "");
    return error_pass(error, g_steal_pointer(&failure));
}

static void summarise(Series *series, const json_t *data, bool stopped)
{
    size_t count = json_array_size(json_object_get(data, "rows"));
    const char *unused = json_get_text(data, "unused"), *recorded = json_get_text(data, "recorded");
    Call *call = series->call;
    g_autoptr(GString) text = g_string_new(NULL);
    size_t reached = json_array_size(json_object_get(call->value, "rows"));
    g_string_printf(text, "%zu of %zu rows are done",
                    json_array_size(json_object_get(series->tally, "done")), count);
    if (reached > (size_t)json_get_int(call->value, "ran", 0))
        g_string_append_printf(
            text, "; %zu were in an earlier run and were not sent again (again starts afresh)",
            reached - json_get_int(call->value, "ran", 0));
    for (size_t i = 0; i < G_N_ELEMENTS(outcome_names); i++) {
        const json_t *rows = json_object_get(series->tally, outcome_names[i]);
        json_object_set_new(call->value, outcome_names[i],
                            json_integer((json_int_t)json_array_size(rows)));
        if (i == OUTCOME_DONE || !rows)
            continue;
        g_string_append_printf(text, "\n%s: row", outcome_names[i]);
        for (size_t j = 0; j < MIN(json_array_size(rows), ROWS_NAMED); j++)
            g_string_append_printf(text, "%s %d", j ? "," : "",
                                   (int)json_integer_value(json_array_get(rows, j)));
        g_string_append(text, json_array_size(rows) > ROWS_NAMED ? " and more" : "");
        g_string_append(
            text, i == OUTCOME_UNKNOWN
                      ? " (may have been sent, so check the site; it is never sent again)"
                  : i == OUTCOME_FAILED ? " (the site took nothing, so the next run tries again)"
                                        : "");
    }
    if (*recorded)
        g_string_append_printf(text, "\nno column gives %s, so each row has the recorded value",
                               recorded);
    g_string_append_printf(
        text, "%s%s%s" FLOW_RESULTS_LINE "%s", *unused ? "\nunused columns: " : "", unused,
        stopped ? "\nthe same call goes on from there" : "", row_file_path(series->results));
    json_object_set_new(call->value, "path", json_text(row_file_path(series->results)));
    if (stopped || json_object_get(series->tally, "held"))
        g_string_append_printf(text, "\n%s", call->text->str);
    g_string_assign(call->text, text->str);
}

/* A flow's password is not shown. */
static bool ask_once(Series *series, const json_t *data, GError **error)
{
    const json_t *steps = json_object_get(series->flow, "steps"),
                 *rows = json_object_get(data, "rows");
    g_autofree char *site =
        url_site(json_get_text(json_object_get(json_array_get(steps, 0), "args"), "url"));
    g_autoptr(GString) row = g_string_new(NULL), list = g_string_new(NULL);
    g_auto(GStrv) passwords = json_to_strv(json_object_get(data, "passwords"));
    const char *name;
    json_t *value;
    json_object_foreach (json_object_get(json_array_get(rows, 0), "values"), name, value)
        if (!passwords || !g_strv_contains((const char *const *)passwords, name))
            g_string_append_printf(row, "%s: %s\n", name, json_string_value(value) ?: "");
    append_steps(list, steps, 0);
    return flow_approval_ask(series->call, json_get_text(series->call->args, "name"), site,
                             json_array_size(rows), row->str, g_strstrip(list->str),
                             &series->approved, error);
}

static bool run_series(Call *call, const json_t *flow, const json_t *data, GError **error)
{
    const char *name = json_get_text(call->args, "name");
    g_auto(Series)
        series = {call, flow, .columns = json_pack("[s,s,s]", "row", "outcome", "detail"),
                  .tally = json_object()};
    g_autofree char *path = flow_path(call->settings, name, "journal", NULL);
    g_autofree char *file =
        g_strdup_printf("%s-results-%" G_GINT64_FORMAT ".csv", name, g_get_real_time() / 1000);
    if (!ask_once(&series, data, error))
        return false;
    if (settings_writes(call->settings) != WRITES_DENY &&
        !(series.journal = journal_open(path, json_get_bool(call->args, "again", false), error)))
        return false;
    json_t *rows = json_object_get(data, "rows");
    if (series.journal &&
        !journal_key_rows(series.journal, rows, json_object_get(data, "passwords"), error))
        return false;
    if (*json_get_text(data, "recorded"))
        job_tell_progress(call, "no column gives %s, so each row has the recorded value",
                          json_get_text(data, "recorded"));
    if (!(series.results = row_file_new(call->settings->download_dir, file, error)))
        return false;
    json_object_update_new(call->value, json_pack("{s:[],s:i}", "rows", "ran", 0));
    bool going = true;
    for (size_t i = 0; going && i < json_array_size(rows); i++) {
        job_tell_progress(call, "%zu of %zu rows", i, json_array_size(rows));
        going = run_row(&series, json_array_get(rows, i), error);
    }
    summarise(&series, data, !going);
    return going;
}

/* `*csv` stays NULL when the call has no data. A model's file must be one that it may upload.
 */
static bool read_data(const Call *call, char **csv, GError **error)
{
    if (!*json_get_text(call->args, "data")) {
        *csv = g_strdup(json_get_string(call->args, "csv"));
        return true;
    }
    g_autofree char *path =
        path_resolve_file(call->settings->upload_dir, json_get_text(call->args, "data"), error);
    *csv = path ? text_file_read(path, json_get_string(call->args, "encoding"), error) : NULL;
    return *csv != NULL;
}

bool flow_actions_run(Call *call, GError **error)
{
    const char *name = json_get_text(call->args, "name");
    json_auto_t *flow = flow_read(call->settings, name, error);
    json_t *parameters = json_object_get(flow, "parameters");
    json_auto_t *given =
        flow ? flow_data_given(parameters, json_object_get(call->args, "values"), error) : NULL;
    json_auto_t *columns =
        given ? flow_data_given(parameters, json_object_get(call->args, "columns"), error) : NULL;
    g_autofree char *csv = NULL;
    json_auto_t *data = columns && read_data(call, &csv, error)
                            ? flow_data_rows_by(columns, parameters, json_object_get(flow, "types"),
                                                given, csv, error)
                            : NULL;
    if (!data)
        return false;
    json_object_update_new(call->value, json_pack("{s:b,s:s}", "ok", true, "name", name));
    if (csv)
        return run_series(call, flow, data, error);

    const json_t *values =
        json_object_get(json_array_get(json_object_get(data, "rows"), 0), "values");
    Rebuff rebuff;
    gint64 began_ms = g_get_real_time() / 1000;
    Outcome outcome = replay_once(call, (Replay){flow, values, .reports = true}, &rebuff, error);
    leave_report(call, began_ms, *error);
    json_object_set_new(call->value, "outcome", json_string(outcome_names[outcome]));
    call->acted = outcome == OUTCOME_UNKNOWN    ? ACTED_UNKNOWN
                  : outcome == OUTCOME_REJECTED ? ACTED_YES
                                                : ACTED_NO;
    if (outcome == OUTCOME_HELD)
        g_clear_error(error);
    if (*error)
        return false;
    g_autofree char *head =
        g_strdup_printf(outcome == OUTCOME_HELD ? "ran flow %s as far as its first write\n"
                                                : "ran flow %s, and its checks passed\n",
                        name);
    g_string_prepend(call->text, head);
    return true;
}
