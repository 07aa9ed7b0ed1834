#include "chat/routines.h"

#include "base/text.h"
#include "base/text_file.h"
#include "chat/briefing.h"
#include "chat/chat_calls.h"
#include "chat/chat_files.h"
#include "dispatch/dispatch.h"
#include "flow/flow_data.h"
#include "flow/flow_file.h"
#include "policy/url.h"

enum { PREVIEW_ROWS = 5 };

json_t *routines_list(Broker *broker, const json_t *request, GError **error)
{
    g_autoptr(Settings) settings = broker_settings(broker, error);
    if (!settings)
        return NULL;
    g_autoptr(GPtrArray) names = flow_list(settings);
    g_autofree char *site = url_site(json_get_text(request, "url"));
    json_t *routines = json_array();
    for (guint i = 0; site && i < names->len; i++) {
        json_auto_t *flow = flow_read(settings, names->pdata[i], NULL);
        const json_t *first = json_array_get(json_object_get(flow, "steps"), 0);
        g_autofree char *start = url_site(json_get_text(json_object_get(first, "args"), "url"));
        if (g_strcmp0(start, site) == 0)
            json_array_append_new(routines,
                                  json_pack("{s:s,s:O*}", "name", names->pdata[i], "parameters",
                                            json_object_get(flow, "parameters")));
    }
    return json_pack("{s:o,s:o}", "routines", routines, "tables", chat_files_tables(broker));
}

static char *read_source(Broker *broker, const json_t *plan, GError **error)
{
    g_autofree char *path = chat_files_path(broker, json_object_get(plan, "source"), error);
    return path ? text_file_read(path, json_get_filled(plan, "encoding"), error) : NULL;
}

/* What a column gives, a flow does not keep; what the form gives for a password, neither does a
 * chat. */
static json_t *without_passwords(json_t *values, const json_t *flow)
{
    json_t *shown = json_copy(values) ?: json_object(), *recorded;
    const char *name;
    json_object_foreach (json_object_get(flow, "parameters"), name, recorded)
        if (json_is_null(recorded))
            json_object_del(shown, name);
    return shown;
}

json_t *routines_preview(Broker *broker, const json_t *request, GError **error)
{
    const json_t *plan = json_object_get(request, "plan");
    g_autoptr(Settings) settings = broker_settings(broker, error);
    json_auto_t *flow = settings ? flow_read(settings, json_get_text(plan, "name"), error) : NULL;
    g_autofree char *csv = flow ? read_source(broker, plan, error) : NULL;
    if (!csv)
        return NULL;
    json_auto_t *head = flow_data_glance(csv, 0);
    json_t *preview =
        json_pack("{s:o}", "titles", json_incref(json_array_get(head, 0)) ?: json_array());
    if (!json_object_size(json_object_get(plan, "columns")))
        return preview;
    g_autoptr(GError) problem = NULL;
    json_auto_t *data = flow_data_rows_by(
        json_object_get(plan, "columns"), json_object_get(flow, "parameters"),
        json_object_get(flow, "types"), json_object_get(plan, "values"), csv, &problem);
    const json_t *rows = json_object_get(data, "rows");
    json_t *first = json_array();
    for (size_t i = 0; i < MIN(json_array_size(rows), PREVIEW_ROWS); i++)
        json_array_append_new(
            first, without_passwords(json_object_get(json_array_get(rows, i), "values"), flow));
    json_object_update_new(
        preview, json_pack("{s:I,s:o,s:o*}", "count", (json_int_t)json_array_size(rows), "rows",
                           first, "problem", problem ? json_text(problem->message) : NULL));
    return preview;
}

static void post_progress(const char *words, void *order)
{
    broker_post(json_pack("{s:s,s:s,s:s}", "to", "routines", "chat", json_get_text(order, "chat"),
                          "progress", words));
}

static int index_of(const Transcript *chat)
{
    return json_object_get(chat->facts, "routine") ? json_get_int(chat->facts, "routine", 0) : -1;
}

void routines_receive(Broker *broker, const json_t *message)
{
    Transcript *chat = broker_find(broker, json_get_text(message, "chat"));
    if (chat)
        transcript_update(chat, index_of(chat),
                          json_pack("{s:O}", "progress", json_object_get(message, "progress")));
}

/* {outcome: how many rows had it}, from a run's file of results. */
static json_t *tally_of(const char *path)
{
    g_autofree char *csv = path ? text_file_read(path, NULL, NULL) : NULL;
    json_auto_t *rows = csv ? flow_data_glance(csv, DATA_ROWS_MAX) : NULL;
    json_t *tally = rows ? json_object() : NULL;
    for (size_t i = 1; i < json_array_size(rows); i++) {
        const char *outcome = json_string_value(json_array_get(json_array_get(rows, i), 1)) ?: "";
        json_object_set_new(tally, outcome, json_integer(json_get_int(tally, outcome, 0) + 1));
    }
    return tally;
}

static json_t *work(const json_t *order, const Settings *settings, Cancel *cancel)
{
    const json_t *args = json_object_get(order, "args");
    g_autoptr(GError) error = NULL;
    Caller caller = {cancel, .waits_for_user = true, .progress = post_progress,
                     .data = (void *)order};
    json_auto_t *reply =
        briefing_ready_lane(order, settings, cancel, &error)
            ? dispatch_call(json_get_text(order, "lane"), settings, "browser_task", args, caller)
            : dispatch_failure(error);
    const char *code = json_get_string(json_object_get(reply, "error"), "code");
    const char *state = !code                                                  ? "done"
                        : g_str_equal(code, "E_APPROVAL_DENIED")               ? "denied"
                        : text_has_word("E_CANCELLED E_STOPPED_BY_USER", code) ? "stopped"
                                                                               : "failed";
    g_autofree char *file = chat_calls_file_of("browser_task", args, reply);
    return json_pack("{s:s,s:s,s:s*,s:o*}", "state", state, "result", json_get_text(reply, "text"),
                     "file", file, "tally", tally_of(file));
}

static void on_done(G_GNUC_UNUSED Broker *broker, Transcript *chat, const json_t *result)
{
    const char *file = json_get_string(result, "file");
    transcript_update(chat, index_of(chat), json_deep_copy(result));
    if (file) {
        turn_add_file(chat, file);
        transcript_update(chat, transcript_find(chat, "file", "path", file),
                          json_pack("{s:b}", "outcomes", true));
    }
    turn_end(chat, NULL, NULL);
}

/* Takes `item` and `args`, which are browser_task's. */
static void begin(Broker *broker, Transcript *chat, json_t *item, json_t *args,
                  const json_t *request)
{
    /* With the user's tab the lane is on the flow's site, which then does not ask. */
    json_t *page = json_object_get(request, "page");
    json_auto_t *given = json_pack("{s:o,s:O*}", "args", args, "page", page);
    json_auto_t *source = broker_source(broker);
    json_object_update_new(item, json_pack("{s:s,s:s,s:O?}", "type", "routine", "state", "running",
                                           "name", json_object_get(args, "name")));
    turn_set_fact(chat, "routine", json_integer(transcript_add(chat, item)));
    turn_note_tab(chat, page);
    turn_begin(chat, "working");
    if (turn_make_workspace(chat))
        errand_start(broker, chat, source, given, work, on_done);
}

/* As NAME=VALUE. */
static json_t *pairs_of(json_t *object)
{
    json_t *pairs = json_array(), *value;
    const char *name;
    json_object_foreach (object, name, value)
        json_array_append_new(pairs, json_format("%s=%s", name, json_string_value(value) ?: ""));
    return pairs;
}

bool routines_run(Broker *broker, Transcript *chat, const json_t *request, GError **error)
{
    json_t *plan = json_object_get(request, "plan");
    g_autoptr(Settings) settings = broker_settings(broker, error);
    json_auto_t *flow = settings ? flow_read(settings, json_get_text(plan, "name"), error) : NULL;
    g_autofree char *csv = NULL;
    if (!flow || (json_object_get(plan, "source") && !(csv = read_source(broker, plan, error))))
        return false;
    json_t *kept = json_copy(plan);
    json_object_set_new(kept, "values", without_passwords(json_object_get(plan, "values"), flow));
    begin(broker, chat, json_pack("{s:o}", "plan", kept),
          json_pack("{s:s,s:s,s:o,s:s*,s:o*}", "action", "runFlow", "name",
                    json_get_text(plan, "name"), "values",
                    pairs_of(json_object_get(plan, "values")), "csv", csv, "columns",
                    csv ? pairs_of(json_object_get(plan, "columns")) : NULL),
          request);
    return true;
}

void routines_save(Broker *broker, Transcript *chat, const json_t *request)
{
    /* A flow's name is one word. */
    g_autofree char *name = g_strdelimit(text_collapse(json_get_text(request, "name")), " ", '-');
    begin(broker, chat, json_object(), json_pack("{s:s,s:s}", "action", "saveFlow", "name", name),
          request);
}
