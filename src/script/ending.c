#include "script/ending.h"

#include "base/text.h"
#include "dispatch/call.h"
#include "dispatch/reply.h"
#include "page/report/report.h"
#include "policy/redact.h"
#include "script/limits.h"
#include "store/path.h"
#include "task/lane_tabs.h"

typedef struct {
    bool other_news;
    bool is_brief; /* see ReportOptions */
    const GError *failure;
} Look;

static bool has_lines(const json_t *value)
{
    return json_is_string(value) && strchr(json_string_value(value), '\n');
}

static void append_plainly(GString *out, const json_t *value)
{
    g_autofree char *written = json_is_string(value) ? NULL : json_to_text(value);
    g_string_append(out, written ?: json_string_value(value));
}

/* JSON, unless a member has several lines, whose breaks and quotes that would all have to escape.
 */
static void append_result(GString *out, json_t *result)
{
    json_auto_t *members = json_is_object(result) ? json_incref(result) : json_object();
    size_t i;
    const char *name;
    json_t *member;
    bool is_plain = false;
    json_array_foreach (result, i, member) {
        g_autofree char *index = g_strdup_printf("[%zu]", i);
        json_object_set(members, index, member);
    }
    json_object_foreach (members, name, member)
        is_plain |= has_lines(member);
    if (!is_plain)
        append_plainly(out, result);
    json_object_foreach (is_plain ? members : NULL, name, member) {
        g_string_append_printf(out, "%s%s:%s", out->len ? "\n" : "", name,
                               has_lines(member) ? "\n" : " ");
        append_plainly(out, member);
    }
}

/* What does not fit is saved, since the steps that gave it may not bear repeating. The lines of our
 * own that it passes on are added to `passed_on`. */
static void append_output(Script *script, GHashTable *passed_on)
{
    Call *call = script->call;
    g_autofree char *text = redact_text(account_output(script->account));
    size_t size = strlen(text);
    size_t fits = MIN(text_fit_tokens(text, SCRIPT_SHOWN_TOKENS), reply_room(call->settings) / 2);
    if (fits < size)
        fits = g_utf8_prev_char(text + fits + 1) - text;
    for (size_t at = 0, length; at < fits; at += length + 1) {
        length = MIN(strcspn(text + at, "\n"), fits - at);
        g_autofree char *line = g_strchug(g_strndup(text + at, length));
        if (g_hash_table_contains(script->own_lines, line)) {
            g_string_append_len(call->text, text + at, (gssize)length);
            g_hash_table_add(passed_on, g_steal_pointer(&line));
        } else {
            text_append_defused(call->text, text + at, length);
        }
        g_string_append_c(call->text, '\n');
    }
    if (fits == size)
        return;
    g_autofree char *name =
        g_strdup_printf("bh-output-%" G_GINT64_FORMAT ".txt", g_get_real_time());
    g_autofree char *path = path_write_new(call->settings->download_dir, name, text, size, NULL);
    g_string_append_printf(call->text, "... cut at %zu of %zu bytes; %s%s\n", fits, size,
                           path ? "all of it is in " : "return less", path ?: "");
}

/* A run of lines that the output has just shown takes one line. */
static void append_untold(GString *out, const char *report, GHashTable *passed_on)
{
    enum { SHORTEST_RUN = 3 };
    g_auto(GStrv) lines = g_strsplit(report, "\n", -1);
    for (char **line = lines; *line;) {
        guint run = 0;
        while (line[run] && g_hash_table_contains(passed_on, line[run] + strspn(line[run], "+~ ")))
            run++;
        if (run >= SHORTEST_RUN)
            g_string_append_printf(out, "(%u lines as above)\n", run);
        else
            g_string_append_printf(out, "%s\n", *line);
        line += run >= SHORTEST_RUN ? run : 1;
    }
}

/* It fails as the script did, so that the evidence of that is kept. */
static bool look(Call *call, GError **error)
{
    const Look *how = call->step->data;
    if (!page_describe_dialog(call->page, call->text) &&
        !report_changes(call->page,
                        (ReportOptions){.other_news = how->other_news, .is_brief = how->is_brief},
                        call->text, call->deadline, NULL))
        g_string_append(call->text, "\nthe page could not be read just now; take a snapshot");
    return !how->failure || error_pass(error, g_error_copy(how->failure));
}

static const Tool look_row = {"browser_run",
                              "Look at the page",
                              .params = (const Param[]){{"targetId", PARAM_STRING}, {0}},
                              .flags = TOOL_NEEDS_TAB | TOOL_OBSERVES | TOOL_OWN_DIALOGS,
                              .timeout_ms = 30000,
                              .run = look};

/* A look would put the same question to the user again, or could not be had. */
static bool forbids_look(const GError *failure)
{
    ErrorCode code = error_code(failure);
    return code == E_APPROVAL_DENIED || code == E_APPROVAL_VOID || code == E_STOPPED_BY_USER ||
           code == E_CANCELLED || code == E_NO_BROWSER || code == E_NOT_CONNECTED;
}

static bool is_held(const Script *script, const char *tab)
{
    const Call *call = script->call;
    g_autofree char *id = tab ? lane_tabs_resolve(call->lane, tab, call->settings, NULL) : NULL;
    return id != NULL;
}

/* The tab of the last action, if that is still there, or else that of `page`. It becomes current,
 * unless the caller named its tab, and may share the task. */
static const char *settle_tabs(Script *script)
{
    Call *call = script->call;
    const char *tab = is_held(script, script->last_tab) ? script->last_tab
                      : is_held(script, script->tab)    ? script->tab
                                                        : NULL;
    g_autofree char *current = lane_tabs_resolve(call->lane, NULL, call->settings, NULL);
    bool is_main = !g_strcmp0(tab, script->tab);
    const char *wanted = json_get_filled(call->args, "targetId") && is_held(script, script->current)
                             ? script->current
                             : tab;
    if (wanted && g_strcmp0(wanted, current) != 0) {
        g_free(lane_tabs_use(call->lane, wanted, false, call->settings, NULL));
        lane_commit(call->lane, NULL);
    }
    guint left =
        g_hash_table_size(script->opened) - (tab && g_hash_table_contains(script->opened, tab));
    if (left)
        g_string_append_printf(call->text, "%u tab%s that it opened %s still open\n", left,
                               left == 1 ? "" : "s", left == 1 ? "is" : "are");
    if (tab && !is_main)
        g_string_append_printf(call->text, "in tab %s%s:\n", tab,
                               wanted == tab ? ", which is now the current one" : "");
    return tab;
}

static void append_changes(Script *script, const char *tab, Look how, GHashTable *passed_on,
                           Failure *failure)
{
    Call *call = script->call;
    json_auto_t *args = json_pack("{s:s}", "targetId", tab);
    how.failure = failure->of_step ? failure->error : NULL;
    g_auto(StepResult) result = {0};
    g_autoptr(GError) outcome = NULL;
    step_run(call, &(Step){&look_row, args, .data = &how}, &result, &outcome);
    if (outcome && !failure->error)
        g_string_append_printf(call->text, "the page could not be read: %s\n", outcome->message);
    const char *changes = result.text + (*result.text == '\n');
    append_untold(call->text, changes, passed_on);
    json_object_set_new(call->value, "changes", json_text(changes));
    call_gather_lists(call, result.value);
}

/* A step's own advice may be to repeat the call, which would repeat the whole script. */
static void word_failure(Script *script, Failure *failure, bool has_steps)
{
    Call *call = script->call;
    g_autoptr(GString) message = g_string_new(NULL);
    if (failure->line)
        g_string_printf(message, "line %d: ", failure->line);
    g_string_append(message, failure->error->message);
    const char *own = !failure->of_step                 ? NULL
                      : failure->acted == ACTED_YES     ? "that step acted"
                      : failure->acted == ACTED_UNKNOWN ? "that step may have acted"
                                                        : NULL;
    call->acted_is_told = own || has_steps;
    if (call->acted_is_told)
        g_string_append_printf(message, "\n%s%s%s", own ?: "", own && has_steps ? "; " : "",
                               has_steps ? "these ran, so leave them out of the next script:" : "");
    replace_string(&failure->error->message, g_strdup(message->str));
}

/* It read the page after its last action, and has told what it found. */
static bool has_read_its_fill(const Script *script)
{
    return script->ends_reading && *account_output(script->account);
}

bool ending_write(Script *script, json_t *result, Failure failure, GError **error)
{
    Call *call = script->call;
    account_append_steps(script->account, call->text);
    bool has_steps = call->text->len;
    json_object_update_new(call->value,
                           json_pack("{s:b,s:O*,s:o,s:o}", "ok", true, "result", result, "steps",
                                     json_text(call->text->str), "logs",
                                     json_text(account_output(script->account))));
    g_autoptr(GString) returned = g_string_new(!has_steps          ? NULL
                                               : has_lines(result) ? "returned:\n"
                                                                   : "returned: ");
    if (result && !failure.error) {
        append_result(returned, result);
        account_add_output(script->account, returned->str, &failure.error);
    }
    g_autoptr(GHashTable) passed_on = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    append_output(script, passed_on);

    bool was_passed_on = script->view && strstr(call->text->str, script->view);
    const char *tab = settle_tabs(script);
    Page *viewed = script->view ? lane_tabs_page(call->lane, script->view_tab) : NULL;
    if (viewed && !was_passed_on)
        report_forget(viewed);
    bool wants_look = script->last_tab || (failure.error && (script->reads || script->actions));
    if (tab && wants_look && !forbids_look(failure.error))
        append_changes(script, tab,
                       (Look){was_passed_on || failure.error || script->has_effect,
                              .is_brief = has_read_its_fill(script) && !failure.error},
                       passed_on, &failure);
    json_object_set_new(call->value, "targetId", json_text(tab));
    if (failure.error) {
        word_failure(script, &failure, has_steps);
        return error_pass(error, failure.error);
    }
    if (!call->text->len)
        g_string_append(call->text, "the script changed nothing, and returned nothing");
    return true;
}
