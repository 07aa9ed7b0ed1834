#include "base/clock.h"
#include "base/text.h"
#include "dispatch/call.h"
#include "dispatch/job.h"
#include "dispatch/step.h"
#include "page/input/action_kinds.h"
#include "page/report/filled_field.h"
#include "page/report/wait.h"
#include "tools/browser/batch.h"
#include "tools/common_params.h"

/* Whether a wait that failed so has seen the page lack what was expected. One that lost the
 * browser, or was cancelled, has seen nothing. */
static bool is_verdict(Page *page, const GError *cause)
{
    ErrorCode code = error_code(cause);
    return code == E_TIMEOUT || code == E_ELEMENT_NOT_FOUND || code == E_DIALOG_OPEN ||
           (code == E_TARGET_CLOSED && page_is_gone(page));
}

/* While a job is pending, its wait must not keep a look from the page. */
static json_t *await_expected(Call *call, WaitKind kind, const char *subject, Deadline limit,
                              GError **error)
{
    enum { SLICE_MS = 1000 };
    for (;;) {
        json_t *state =
            wait_until(call->page, kind, subject, deadline_within(limit, SLICE_MS), error);
        if (state || error_code(*error) != E_TIMEOUT || !deadline_left_ms(limit))
            return state;
        g_clear_error(error);
        job_let_others_look(call);
    }
}

static bool check_expectations(Call *call, GError **error)
{
    static const struct {
        const char *key;
        WaitKind kind;
    } checks[] = {
        {"expectUrl", WAIT_URL}, {"expectText", WAIT_TEXT}, {"expectSelector", WAIT_VISIBLE}};
    int timeout_ms = json_get_int(call->args, "expectTimeoutMs", 5000);
    timeout_ms = CLAMP(timeout_ms, 100, 30000);
    Deadline limit = deadline_within(call->deadline, timeout_ms);
    gint64 start_us = clock_now_us();
    json_auto_t *expectation = json_pack("{s:b}", "ok", true);
    bool any = false;
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        const char *subject = json_get_filled(call->args, checks[i].key);
        json_object_set_new(expectation, checks[i].key, json_text(subject));
        if (!subject)
            continue;
        any = true;
        g_autoptr(GError) cause = NULL;
        json_auto_t *state = await_expected(call, checks[i].kind, subject, limit, &cause);
        g_autofree char *quoted = text_quoted(subject, 100);
        if (!state && !is_verdict(call->page, cause))
            return error_pass(error, g_steal_pointer(&cause));
        const char *fault =
            error_code(cause) == E_ELEMENT_NOT_FOUND ? ", being no valid selector" : "";
        if (!state && json_member_is(call->args, "action", "wait"))
            return error_set(error, E_EXPECTATION_FAILED,
                             "%s %s was not met%s; look at the page before you go on",
                             checks[i].key, quoted, fault);
        if (!state)
            return error_set(error, E_EXPECTATION_FAILED,
                             "the action happened, but %s %s was not met%s; do not repeat it "
                             "before reading the change below",
                             checks[i].key, quoted, fault);
    }
    g_autofree char *url = page_url(call->page);
    json_object_update_new(
        expectation,
        json_pack("{s:i,s:s}", "elapsedMs", (int)((clock_now_us() - start_us) / 1000), "url", url));
    if (any)
        json_object_set(call->value, "expectation", expectation);
    return true;
}

static bool is_worth_reporting(const Action *action, const GError *failure)
{
    ErrorCode code = error_code(failure);
    return !failure || (action->input != INPUT_NONE &&
                        (code == E_EXPECTATION_FAILED || code == E_CLICK_INTERCEPTED ||
                         code == E_ELEMENT_NOT_FOUND));
}

/* A step leaves its changes to the report of the last one, or of the one that fails. */
static void report(Call *call, Action *action, bool closed, GError **failure)
{
    bool follows = call->step && call->step->follows;
    if (!is_worth_reporting(action, *failure) && !follows)
        return;
    bool tabs_changed = call_report_tabs(call, action_take_popups(action));
    if (call_is_scripted(call))
        g_string_append(call->text, action->pending->str);
    if (closed || call_is_scripted(call))
        return;
    if (!*failure && call->step && call->step->quiet) {
        if (action->mute_target)
            filled_field_mark_seen(call->page, &action->target->binding, call->deadline);
        return;
    }
    g_autoptr(GError) unread = NULL;
    if (action_report(action, tabs_changed || follows, call->text, &unread))
        return;
    if (page_is_gone(call->page))
        call_report_tabs(call, 0);
    else if (!*failure)
        *failure = g_steal_pointer(&unread);
}

static bool run(Call *call, GError **error)
{
    enum { ROW_CHARS = 32 };
    if (batch_is_given(call->args))
        return batch_run(call, error);
    g_auto(Action) action = {0};
    g_autoptr(GError) failure = NULL;
    json_object_update_new(call->value, json_pack("{s:s,s:b}", "action",
                                                  json_get_text(call->args, "action"), "ok", true));
    call_begin_action(call, &action);
    action_kind_perform(&action, call->args, &failure);
    /* A dialog that the input opened is its result, and a tab that it closed too. */
    bool closed = error_code(failure) == E_TARGET_CLOSED && page_is_gone(call->page);
    if (action.input != INPUT_NONE && (error_code(failure) == E_DIALOG_OPEN || closed)) {
        g_clear_error(&failure);
        action.input = INPUT_ARRIVED;
    }
    if (!failure && !closed)
        check_expectations(call, &failure);
    call_note_input(call, &action);

    if (call->acted == ACTED_YES || !failure)
        g_string_append(call->text, action.headline->str);
    /* A script's caller did not see which of the twins it was. */
    if (call->text->len && action.row && call_is_scripted(call))
        text_quote_cut(g_string_append(call->text, " near "), action.row, ROW_CHARS);
    /* A step has no report of its own, and what is no control often does nothing. */
    if (call_is_scripted(call) && !failure && action.cause.was_idle && action.target &&
        json_member_is(call->args, "action", "click") &&
        text_has_word("text clickable row cell listitem", action.target->binding.role))
        g_string_append(call->text, " (no change seen)");
    size_t headline_end = call->text->len;
    report(call, &action, closed, &failure);
    call_note_changes(call, headline_end);
    json_auto_t *ignored = action_kind_ignored(call->args);
    call_note_ignored(call, ignored);
    json_t *open_dialog = page_dialog(call->page);
    if (open_dialog)
        json_object_set_new(call->value, "dialog", open_dialog);
    return !failure || error_pass(error, g_steal_pointer(&failure));
}

#define PRESET(action) "{\"action\":\"" action "\"}"

static char action_names[256];
static CallTitle call_titles[48];

static void complete_row(void)
{
    size_t count = 0;
    for (const ActionKind *kind = action_kinds; kind->name; kind++) {
        g_strlcat(action_names, *action_names ? "|" : "", sizeof action_names);
        g_strlcat(action_names, kind->name, sizeof action_names);
        g_assert(count + G_N_ELEMENTS(kind->titles) < G_N_ELEMENTS(call_titles));
        for (size_t i = 0; i < G_N_ELEMENTS(kind->titles) && kind->titles[i]; i++)
            call_titles[count++] = (CallTitle){kind->name, kind->titles[i]};
    }
}

const Tool tool_act = {
    .name = "browser_act",
    .title = "Act on the page",
    .description = "Act with real input, wait for what that starts, and get what changed (+ added, "
                   "~ changed, - removed), so no snapshot or wait is needed after. Target by ref, "
                   "name (visible label; add role for a tie), selector, or x and y. fill replaces "
                   "a field's text; type and paste add to it; selectOption is for native selects; "
                   "scroll moves the target or page. A failure says whether it acted.",
    .params =
        (const Param[]){
            {"action", PARAM_STRING, "What to do. Give this or batch.", PARAM_OR_BATCH,
             action_names},
            {"batch", PARAM_OBJECTS,
             "In place of action: up to 100 steps, each with the arguments of this tool. The "
             "command line names a JSON file, or - for stdin.",
             .hint = "In place of action: steps, each with these arguments. Stops at a failure; "
                     "one report",
             .members = "action ref name within selector text values key consequence"},
            PARAM_REF,
            PARAM_NAME,
            {"role", PARAM_STRING, "Narrows name, as button or link does."},
            PARAM_ONE_SELECTOR,
            PARAM_WITHIN,
            PARAM_NTH,
            {"x", PARAM_NUMBER,
             "With y, a point in CSS pixels of the viewport, for click, hover and drag."},
            {"y", PARAM_NUMBER, "See x."},
            {"offsetX", PARAM_NUMBER,
             "With offsetY, for click, hover and drag: where on the target, from its top left "
             "corner.",
             PARAM_UNLISTED},
            {"offsetY", PARAM_NUMBER, "See offsetX.", PARAM_UNLISTED},
            {"literal", PARAM_BOOL,
             "Acts as Playwright does where that differs, as a script's steps do: the pointer "
             "takes "
             "a control in the middle of its target; keys start at the beginning of an input, and "
             "go to the focus if the target does not take it; selectOption leaves the focus, and "
             "uncheck a partly checked box, alone.",
             PARAM_UNLISTED},
            {"text", PARAM_STRING,
             "For fill, type and paste; for selectText, the words to select, or all without it; "
             "for dialog, a login's password."},
            {"secret", PARAM_STRING,
             "For fill or a login dialog, in place of text: the name of a value stored with `bh "
             "secret set`.",
             .hint = "Name of a stored secret, for text"},
            {"key", PARAM_STRING, "For press: a key or a chord; default Enter.",
             .hint = "Enter, Control+a..."},
            {"modifiers", PARAM_STRING,
             "For click, drag and press: Alt, Control, Meta or Shift, with commas between.",
             .hint = "Shift, Control..."},
            {"holdMs", PARAM_NUMBER,
             "For click and drag: how long the press lasts before it ends or moves. For wait: how "
             "long. Up to 30,000."},
            {"values", PARAM_STRINGS, "For selectOption: values or labels.",
             .hint = "Option labels"},
            {"by", PARAM_STRING,
             "For selectOption: what values are; either takes the first option that has it as its "
             "value or its label.",
             PARAM_UNLISTED, "value|label|index|either"},
            {"checked", PARAM_STRING,
             "For check: yes, the default, or no. A flow takes it from a column.", PARAM_UNLISTED},
            {"button", PARAM_STRING, "For click; default left.", .choices = "left|right|middle"},
            {"clicks", PARAM_NUMBER, "2 is a double click, 3 a triple one.",
             .hint = "2: double click"},
            {"repeat", PARAM_NUMBER, "For click and press: how many times, up to 100."},
            {"force", PARAM_BOOL,
             "Click or hover where the target is, even if it is covered, disabled or moving.",
             .hint = "Skip the hit test"},
            {"dx", PARAM_NUMBER, "For scroll: pixels to the right."},
            {"dy", PARAM_NUMBER,
             "For scroll: pixels down. With neither, a screenful; a target that is no box comes "
             "into view."},
            {"toRef", PARAM_STRING, "For drag: the destination."},
            {"toName", PARAM_STRING, "The same, by name."},
            {"toSelector", PARAM_STRING, "The same, by selector.", PARAM_UNLISTED},
            {"toX", PARAM_NUMBER, "The same, as a point, with toY."},
            {"toY", PARAM_NUMBER, "See toX."},
            {"path", PARAM_STRING,
             "For drag: points to pass, as \"10,20 30,40\". With no destination, it ends at the "
             "last.",
             .hint = "Drag via x,y x,y"},
            {"drop", PARAM_STRING, "For drag: at which end of the destination; default its middle.",
             .choices = "before|after"},
            {"steps", PARAM_NUMBER, "For drag: moves on the way, up to 100; default 10.",
             PARAM_UNLISTED},
            {"accept", PARAM_BOOL, "For dialog; default true.", .hint = "For dialog"},
            {"promptText", PARAM_STRING, "For dialog: the answer to a prompt."},
            {"username", PARAM_STRING,
             "For dialog: answers a site's HTTP login, with secret or text."},
            {"tool", PARAM_STRING, "For callTool: one that the view lists."},
            {"input", PARAM_STRING, "For callTool: its arguments, as a JSON object.",
             .hint = "JSON for callTool"},
            PARAM_CONSEQUENCE,
            {"expectUrl", PARAM_STRING, "Then wait until the URL holds this."},
            {"expectText", PARAM_STRING, "Then wait until the page shows this text.",
             .hint = "Then wait for this text"},
            {"expectSelector", PARAM_STRING,
             "Then wait until this selector matches something visible."},
            {"expectTimeoutMs", PARAM_NUMBER,
             "How long those are waited for, from 100 to 30,000; default 5,000."},
            PARAM_TARGET_ID,
            {0},
        },
    .verbs =
        (const Verb[]){
            {"click", "TARGET", PRESET("click"), "Click an element",
             "bh click e7\nbh click \"Sign in\" --role button\nbh click --x 200 --y 120"},
            {"fill", "TARGET text", PRESET("fill"), "Replace a field's text",
             "bh fill e2 Oslo\nbh fill Email ada@example.org\nbh fill Password --secret shop"},
            {"type", "TARGET? text", PRESET("type"), "Type with real keys",
             "bh type e2 \" and more\""},
            {"paste", "TARGET? text", PRESET("paste"),
             "Paste text at the caret; your clipboard is not used",
             "bh paste e2 \"$(cat query.sql)\""},
            {"press", "TARGET? key", PRESET("press"), "Press a key or a chord",
             "bh press Enter\nbh press e2 Control+a"},
            {"select", "TARGET values", PRESET("selectOption"), "Choose in a native select",
             "bh select Size Large"},
            {"check", "TARGET", PRESET("check"), "Tick a checkbox, radio button or switch",
             "bh check \"I agree\""},
            {"uncheck", "TARGET", PRESET("uncheck"), "Clear a checkbox or switch", "bh uncheck e5"},
            {"hover", "TARGET", PRESET("hover"), "Move the pointer over an element",
             "bh hover Account"},
            {"scroll", "TARGET?", PRESET("scroll"),
             "Scroll the page or a box, or an element into view",
             "bh scroll\nbh scroll e8 --dy -300"},
            {"dialog", "promptText?", PRESET("dialog"), "Answer a confirm or prompt dialog",
             "bh dialog\nbh dialog --dismiss"},
            {"call-tool", "tool input?", PRESET("callTool"), "Call a tool that the page offers",
             "bh call-tool add '{\"sku\":\"tea\"}'"},
            {"act", "action TARGET?", NULL, "Do any action",
             "bh act drag e3 --to-ref e9\nbh act click e7 --expect-text Saved\nbh act --batch "
             "steps.json"},
            {0},
        },
    .call_titles = call_titles,
    .flags = TOOL_NEEDS_TAB | TOOL_OWN_DIALOGS | TOOL_SENDS_INPUT | TOOL_JOB_OF_STEPS,
    .timeout_ms = 65000,
    .is_job = batch_is_given,
    .job_timeout_ms = 5 * 60000,
    .writes = tool_always,
    .picks_up = batch_picks_up,
    .run = run,
    .complete_row = complete_row,
};
