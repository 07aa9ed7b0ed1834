#include "page/input/action.h"

#include "base/text.h"
#include "page/drawing.h"
#include "page/extract/console.h"
#include "page/input/intent.h"
#include "page/input/landmark.h"
#include "page/input/ref_target.h"
#include "page/input/user_activity.h"
#include "page/loading.h"
#include "page/report/report.h"

static void intercept_file_choosers(Page *page, Document *document, bool enabled)
{
    cdp_send(document ? document->session : page->session, "Page.setInterceptFileChooserDialog",
             json_pack("{s:b}", "enabled", enabled));
}

void action_init(Action *action, Page *page, json_t *result, Deadline deadline)
{
    *action = (Action){
        .page = page,
        .deadline = deadline,
        .result = result,
        .headline = g_string_new(NULL),
        .pending = g_string_new(NULL),
    };
    drawing_keep(page);
    action->patience = action->grace = deadline_within(deadline, page->settings->action_timeout_ms);
}

static void stand_down(Action *action)
{
    json_auto_t *dialog = page_dialog(action->page);
    /* Behind a dialog the action goes on, once that is answered. */
    for (Document *at = action->cause.document; at && !dialog; at = at->parent)
        document_send(at, "standDown", NULL);
    if (action->cause.document)
        intercept_file_choosers(action->page, action->cause.document, false);
    action->cause.document = NULL;
}

void action_clear(Action *action)
{
    if (!action->page)
        return;
    stand_down(action);
    settle_end(action->page);
    target_free(action->target);
    g_free(action->row);
    g_string_free(action->headline, TRUE);
    g_string_free(action->pending, TRUE);
}

static bool assume_screen(Action *action, bool changes, GError **error)
{
    View *view =
        view_take(action->page, (LookOptions){.changes = changes}, action->deadline, error);
    if (!view)
        return false;
    for (guint i = 0; i < view->lines->len; i++)
        ((Line *)view->lines->pdata[i])->flags |= LINE_ASSUMED;
    /* The title, the position and the focus are still told against what the caller knew. */
    View *known = action->page->seen;
    if (known)
        json_object_update(view->facts, known->facts);
    view_remember(action->page, view);
    return true;
}

bool action_take_first_look(Action *action, GError **error)
{
    return action->page->seen || action->follows || assume_screen(action, true, error);
}

void action_pass_over_scroll(Action *action)
{
    const View *known = action->page->seen;
    /* What an earlier step or an earlier press changed is yet to be told against the old screen. */
    if (known && action->input == INPUT_NONE && !action->follows &&
        document_find(action->page, known->document))
        (void)assume_screen(action, false, NULL);
}

bool action_resolve(Action *action, TargetQuery query, Want want, GError **error)
{
    query.want = want;
    query.grace = action->grace;
    target_free(action->target);

    action->target = target_resolve(action->page, query, action->patience, action->deadline, error);
    if (action->target)
        replace_string(&action->row, landmark_note(action->page, action->target, action->deadline));
    return action->target != NULL;
}

bool action_may_resolve_again(Action *action, const GError *failure)
{
    if (error_code(failure) != E_ELEMENT_NOT_FOUND || !action->target ||
        action->input != INPUT_NONE || !deadline_left_ms(action->patience) ||
        ref_target_check(action->page, action->target, action->deadline, NULL))
        return false;
    /* The next element is armed afresh, and so must pass the gate for itself. */
    stand_down(action);
    g_string_truncate(action->headline, 0);
    return true;
}

void action_retarget(Action *action, const json_t *fact)
{
    if (json_get_int(fact, "id", 0) == action->target->binding.id)
        return;
    Target *other = target_from_fact(action->page, action->target->document, fact);
    target_free(action->target);
    action->target = other;
}

void action_drop_target(Action *action)
{
    stand_down(action);
    g_clear_pointer(&action->target, target_free);
}

/* A twin that was there all along, in no record that would tell the two apart, is no successor. */
static bool find_successor(Action *action)
{
    return (!action->row || action->target->binding.record.words) &&
           ref_target_follow(action->page, action->target, action->deadline);
}

bool action_follow_redraw(Action *action, GError **error)
{
    if (!*action->target->binding.name ||
        ref_target_check(action->page, action->target, action->deadline, NULL))
        return true;
    if (!find_successor(action))
        return ref_target_check(action->page, action->target, action->deadline, error);
    stand_down(action);
    return true;
}

json_t *action_read_back(Action *action, const char *method, json_t *options, GError **error)
{
    json_auto_t *held = options;
    g_autoptr(GError) cause = NULL;
    json_t *answer = action_ask(action, method, json_incref(held), &cause);
    if (error_code(cause) == E_ELEMENT_NOT_FOUND && find_successor(action)) {
        g_clear_error(&cause);
        answer = action_ask(action, method, json_incref(held), &cause);
    }
    if (cause && error_code(cause) != E_ELEMENT_NOT_FOUND && error_code(cause) != E_STALE_TARGET)
        error_pass(error, g_steal_pointer(&cause));
    return answer;
}

json_t *action_ask(Action *action, const char *method, json_t *options, GError **error)
{
    json_t *request = target_options(action->target);
    if (options)
        json_object_update_new(request, options);
    return document_call(action->page, action->target->document, method, request, action->deadline,
                         error);
}

static void show_witness(Action *action, bool last_chance)
{
    Page *page = action->page;
    if (page->hooks.witness &&
        page->hooks.witness(page, action->target, last_chance, page->hooks.witness_data))
        page->hooks.witness = NULL;
}

bool action_arm(Action *action, Document *document, int timer_ms, GError **error)
{
    if (!cdp_sync(action->page->session.cdp, action->deadline, error) ||
        !user_activity_yield(action->page, error) ||
        !intent_admit(action->page, (Intent){INTENT_INPUT, document, action}, error))
        return false;
    show_witness(action, false);
    /* The system's own chooser would open over the user's screen, where no tool can close it. */
    intercept_file_choosers(action->page, document, true);
    int id =
        action->target && action->target->document == document ? action->target->binding.id : 0;
    return settle_begin(action->page, &action->cause, document, id, timer_ms, action->deadline,
                        error);
}

bool action_linger(Action *action, GError **error)
{
    if (!deadline_left_ms(action->patience))
        return false;
    json_decref(action_ask(action, "nextChange", json_pack("{s:i}", "waitMs", 50), NULL));
    return ref_target_check(action->page, action->target, action->deadline, error);
}

bool action_send(Action *action, const char *method, json_t *params, GError **error)
{
    if (!deadline_check(action->deadline, "the page", error)) {
        json_decref(params);
        return false;
    }
    show_witness(action, true);
    action->input = MAX(action->input, INPUT_UNKNOWN);
    user_activity_note_input(action->page, params);
    GError *cause = NULL;
    CdpRequest *request = cdp_begin(action->page->session, method, params);
    /* A page that goes on logging is slowed by our listening, and has not hung. */
    Deadline answer;
    guint logged;
    do {
        logged = console_count(action->page);
        answer =
            deadline_within(action->deadline, MAX(action->page->settings->settle_timeout_ms, 3000));
    } while (!cdp_await(request, answer) && console_count(action->page) != logged &&
             deadline_left_ms(action->deadline) && !deadline_left_ms(answer));
    json_auto_t *reply = cdp_finish(request, answer, &cause);
    if (reply)
        return true;
    if (error_code(cause) != E_TIMEOUT)
        return error_pass(error, cause);
    g_error_free(cause);
    return error_set(error, E_TIMEOUT,
                     "the page is not responding to the input; wait and look before acting again, "
                     "or navigate away");
}

json_t *action_receipt(Action *action, Document *document, GError **error)
{
    /* While the next page is being fetched, the browser holds every question back. */
    if (!cdp_sync(action->page->session.cdp, action->deadline, error))
        return NULL;
    if (loading_is_leaving(action->page))
        return json_null();
    GError *cause = NULL;
    json_t *receipt = document_call(action->page, document, "takeReceipt", NULL,
                                    deadline_within(action->deadline, 3000), &cause);
    if (receipt)
        return receipt;
    if (error_code(cause) != E_STALE_TARGET &&
        !(error_code(cause) == E_TIMEOUT && loading_is_leaving(action->page))) {
        error_pass(error, cause);
        return NULL;
    }
    g_error_free(cause);
    return json_null();
}

bool action_settle(Action *action, GError **error)
{
    return settle_wait(action->page, &action->cause, action->page->settings->settle_timeout_ms,
                       action->pending, action->deadline, error);
}

bool action_answer_dialog(Action *action, bool accept, const char *prompt_text, GError **error)
{
    Page *page = action->page;
    json_auto_t *dialog = page_dialog(page);
    if (!dialog)
        return error_set(error, E_NO_DIALOG,
                         "no dialog is open; a dialog drawn by the page itself is answered by "
                         "clicking its button");
    if (!intent_admit(page, (Intent){INTENT_DIALOG, .action = action}, error))
        return false;
    Deadline past_dialog = action->deadline;
    past_dialog.interrupt = NULL;
    settle_begin_outside(page, &action->cause);
    action->input = INPUT_UNKNOWN;
    if (!cdp_do(page->session, "Page.handleJavaScriptDialog",
                json_pack("{s:b,s:s}", "accept", accept, "promptText",
                          prompt_text ?: json_get_text(dialog, "defaultPrompt")),
                past_dialog, error) ||
        !cdp_sync(page->session.cdp, past_dialog, error))
        return false;
    action->input = INPUT_ARRIVED;
    json_object_set_new(action->result, "accepted", json_boolean(accept));
    g_string_printf(action->headline, "%s the %s dialog", accept ? "accepted" : "dismissed",
                    json_get_text(dialog, "type"));
    return action_settle(action, error);
}

guint action_take_popups(Action *action)
{
    LOCK_SCOPE(&action->page->lock);
    guint popups = action->page->popups;
    action->page->popups = 0;
    return popups;
}

bool action_report(Action *action, bool other_news, GString *out, GError **error)
{
    GError *cause = NULL;
    ReportOptions options = {
        .target = action->target ? &action->target->binding : NULL,
        .classes = action->target ? json_get_string(action->target->fact, "classes") : NULL,
        .mute_target = action->mute_target,
        .other_news = other_news || action->has_effect || action->pending->len,
    };
    g_string_append(out, action->pending->str);
    if (deadline_check(action->deadline, "the page", &cause) &&
        report_changes(action->page, options, out, action->deadline, &cause))
        return true;
    report_events(action->page, false, out);
    g_autoptr(GString) dialog = g_string_new("\n");
    if (error_code(cause) != E_DIALOG_OPEN || !page_describe_dialog(action->page, dialog))
        return error_pass(error, cause);
    g_error_free(cause);
    g_string_append(out, dialog->str);
    return true;
}
