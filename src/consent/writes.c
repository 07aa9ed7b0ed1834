#include "consent/writes.h"

#include "base/text.h"
#include "browser/guard/guard.h"
#include "consent/consent.h"
#include "dispatch/call.h"
#include "page/network/held_writes.h"
#include "page/report/report.h"
#include "policy/redact.h"
#include "policy/url.h"
#include "task/lane_tabs.h"

struct HeldWrites {
    Approvals *own; /* where nothing else needs consent, call->approvals is NULL */
    GError *refusal;
    bool acts; /* it sends input or script, and not only opens or reads a page */
    bool let_go;
};

static Browser *browser_of(Call *call)
{
    return holding_browser(call->lane);
}

static HeldWrites *held_of(Call *call)
{
    if (!call->held) {
        call->held = g_new0(HeldWrites, 1);
        call->held->acts = (call->tool->writes && call->tool->writes(call->args) &&
                            !(call->tool->flags & TOOL_ANY_STATE)) ||
                           (call->tool->is_job && call->tool->is_job(call->args));
        if (!call->approvals)
            call->held->own = consent_approvals_for(call);
    }
    return call->held;
}

static Approvals *approvals_of(Call *call)
{
    return call->approvals ?: held_of(call)->own;
}

/* A form's fields, one to a line; any other body as it is. */
static char *fields_of(const json_t *write)
{
    const char *body = json_get_text(write, "body");
    if (!strchr(body, '=') || strpbrk(body, " \r\n\"{"))
        return g_strdup(body);
    g_autofree char *lines = g_strdelimit(g_strdelimit(g_strdup(body), "&", '\n'), "+", ' ');
    g_autofree char *plain = g_uri_unescape_string(lines, NULL);
    return g_utf8_make_valid(plain ?: lines, -1);
}

static bool ask(Call *call, const json_t *write, GError **error)
{
    Approvals *approvals = approvals_of(call);
    Deadline deadline = deadline_uninterrupted(call->deadline);
    g_autofree char *bare = url_bare(json_get_text(write, "url")), *place = redact_text(bare),
                    *url = redact_text(json_get_text(write, "url"));
    g_autofree char *endpoint = g_strconcat(json_get_text(write, "method"), " ", place, NULL);
    if (!approvals_load(approvals, deadline, error))
        return false;
    if (approvals_cover_writes(approvals, endpoint))
        return true;
    g_autofree char *subject = g_strconcat("write ", json_get_text(write, "id"), NULL),
                    *fields = fields_of(write);
    json_t *card = json_pack(
        "{s:s,s:o,s:o,s:s,s:o,s:s}", "kind", "write", "site", json_text(endpoint), "what",
        json_sprintf("Send a %s request", json_get_text(write, "method")), "why",
        "After the agent's step, the page wants to send this. It has not left yet.", "detail",
        json_sprintf("%s\n%s", url, fields), "targetId", page_target_id(call->page));
    return approvals_ask(approvals, subject, card, OFFER_ONCE | OFFER_GRANT, deadline, error);
}

/* After one refusal, the rest of the call's writes are stopped unasked. */
static ErrorCode decide_all(void *data)
{
    Call *call = data;
    HeldWrites *held = held_of(call);
    const char *tab = page_target_id(call->page);
    for (json_t *write; error_code(held->refusal) != E_APPROVAL_PENDING &&
                        (write = guard_first_held(browser_of(call), tab));
         json_decref(write)) {
        bool allowed = !held->refusal && ask(call, write, &held->refusal);
        held->let_go |= allowed;
        if (error_code(held->refusal) != E_APPROVAL_PENDING)
            guard_decide_write(browser_of(call), tab, json_get_text(write, "id"), allowed);
    }
    return error_code(held->refusal) == E_APPROVAL_PENDING ? E_APPROVAL_PENDING : ERROR_NONE;
}

static bool is_repeat(Call *call)
{
    return json_object_get(approvals_memo(approvals_of(call)), "writeAfter");
}

void writes_attend(Call *call, Page *popup)
{
    held_set_handler(popup, decide_all, call);
}

bool writes_enter(Call *call, GError **error)
{
    WritesMode mode = settings_writes(call->settings);
    const char *tab = page_target_id(call->page);
    if (mode == WRITES_ALLOW)
        return true;
    if (!guard_arm_writes(browser_of(call), tab, call->deadline, error))
        return false;
    if (mode == WRITES_DENY)
        return true;
    HeldWrites *held = held_of(call);
    held_set_handler(call->page, decide_all, call);
    if (is_repeat(call))
        return true;
    /* These are an earlier call's, so a refusal is news and no failure of this one. */
    if (decide_all(call))
        return error_pass(error, g_steal_pointer(&held->refusal));
    g_clear_error(&held->refusal);
    if (held->let_go)
        held_settle(call->page, call->deadline);
    if (held->acts || call->tool->flags & TOOL_LEAVES_PAGE)
        guard_blame_writes(browser_of(call), tab, held->acts);
    return true;
}

/* Decides on what nothing waited for, such as a beacon, and tells what came of it. */
static void decide_rest(Call *call, bool report)
{
    HeldWrites *held = held_of(call);
    held->let_go = false;
    (void)cdp_sync(browser_session(browser_of(call)).cdp, call->deadline, NULL);
    if (decide_all(call) || (!held->let_go && !report))
        return;
    held_settle(call->page, call->deadline);
    if (report)
        report_after_wait(call->page, call->text, call->deadline);
    else
        report_events(call->page, false, call->text);
}

bool writes_run(Call *call, GError **error)
{
    if (settings_writes(call->settings) != WRITES_ASK)
        return consent_run(call, error);
    HeldWrites *held = held_of(call);
    json_t *memo = approvals_memo(approvals_of(call));
    g_autoptr(GError) failure = NULL;
    bool repeat = is_repeat(call);
    if (repeat && !call->page && !call_take_tab(call, TAB_CURRENT, error))
        return false;
    if (repeat) {
        call->acted = json_get_int(memo, "acted", ACTED_UNSTATED);
        g_string_assign(call->text, json_get_text(memo, "writeAfter"));
        json_object_update_new(call->value, json_pack("{s:b,s:s}", "ok", true, "targetId",
                                                      page_target_id(call->page)));
    } else {
        consent_run(call, &failure);
    }
    if (call->page && (!failure || held->refusal || error_code(failure) != E_APPROVAL_PENDING))
        decide_rest(call, repeat);
    if (!held->refusal)
        return !failure || error_pass(error, g_steal_pointer(&failure));
    if (error_code(held->refusal) == E_APPROVAL_PENDING) {
        g_string_truncate(call->text, strcspn(call->text->str, "\n"));
        json_object_update_new(memo, json_pack("{s:o,s:i}", "writeAfter",
                                               json_text(call->text->str), "acted", call->acted));
    }
    g_prefix_error(&held->refusal,
                   "the step happened, but the request that it caused has not been sent: ");
    return error_pass(error, g_steal_pointer(&held->refusal));
}

bool writes_were_stopped(Call *call)
{
    json_auto_t *stopped =
        guard_stopped_writes(browser_of(call), page_target_id(call->page), false);
    const json_t *writes = json_object_get(stopped, "writes");
    for (size_t i = 0; i < json_array_size(writes); i++)
        if (!json_get_bool(json_array_get(writes, i), "beacon", false))
            return true;
    return false;
}

void writes_report(Call *call)
{
    if (settings_writes(call->settings) != WRITES_ALLOW)
        (void)cdp_sync(browser_session(browser_of(call)).cdp, deadline_in(1000, NULL), NULL);
    held_hide_stopped(call->page);
    json_auto_t *stopped = guard_stopped_writes(browser_of(call), page_target_id(call->page), true);
    json_auto_t *list = json_array();
    size_t i;
    json_t *write;
    json_array_foreach (json_object_get(stopped, "writes"), i, write) {
        call_new_line(call);
        g_string_append_printf(call->text, "held, not sent: %s ", json_get_text(write, "method"));
        call_append_url(call, json_get_text(write, "url"));
        g_autofree char *fields = fields_of(write);
        if (*fields)
            text_quote_cut(g_string_append_c(call->text, ' '), fields, 400);
        json_array_append_new(
            list, json_pack("{s:s,s:s,s:s}", "method", json_get_text(write, "method"), "url",
                            json_get_text(write, "url"), "body", json_get_text(write, "body")));
    }
    if (json_get_int(stopped, "untold", 0))
        g_string_append_printf(call->text, "\n(and %d more)", json_get_int(stopped, "untold", 0));
    if (json_array_size(list))
        json_object_set(call->value, "heldWrites", list);
}

void writes_end(Call *call, const GError *outcome)
{
    g_autofree HeldWrites *held = g_steal_pointer(&call->held);
    if (!held)
        return;
    /* What an approved action sends late is approved too. */
    if (call->page && call->approvals && approvals_cover_writes(call->approvals, NULL))
        guard_blame_writes(browser_of(call), page_target_id(call->page), false);
    if (held->own)
        approvals_end(held->own, error_code(outcome));
    g_clear_error(&held->refusal);
}
