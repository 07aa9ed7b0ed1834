#include "consent/write_report.h"

#include "base/text.h"
#include "browser/guard/tab_writes.h"
#include "consent/call_log.h"
#include "consent/write_cards.h"
#include "dispatch/call.h"
#include "page/network/sockets.h"
#include "task/lane_tabs.h"
#include "task/question.h"

static const char *explain(const WriteOutcome *write)
{
    static const char *const of_fates[] = {
        [FATE_STILL_DENIED] = " (the user has denied it, so it stays stopped)",
        [FATE_OVERTAKEN] = " (the user worked in the page meanwhile)",
        [FATE_ABANDONED] = " (the page gave it up while it waited)",
        [FATE_TOO_MANY] = " (the step sent more than can be held)",
        [FATE_ENDED] = " (the task let go of the tab)",
        [FATE_UNASKED] = " (a harvest only reads)",
    };
    static const char *const of_answers[ANSWER_LOST + 1] = {
        [ANSWER_DENY] = " (denied)",
        [ANSWER_EXPIRED] = " (the user did not answer)",
        [ANSWER_VOID] = " (the page was left before the user answered)",
        [ANSWER_UNAVAILABLE] = " (nobody could be asked)",
        [ANSWER_DISMISSED] = " (nobody chose)",
    };
    if (write->answer == ANSWER_DENY && write->is_opaque)
        return " (denied; the page may send it again with what the user does next, so hand the tab "
               "over and say so)";
    return (write->fate == FATE_REFUSED ? of_answers[write->answer] : of_fates[write->fate]) ?: "";
}

static void append_write(Call *call, const char *label, const WriteOutcome *write)
{
    call_new_line(call);
    g_string_append_printf(call->text, "%s: %s ", label, write->method);
    call_append_url(call, write->url);
}

static void append_outcomes(Call *call, Browser *browser)
{
    guint untold;
    g_autoptr(GPtrArray) outcomes =
        tab_writes_outcomes(browser, page_target_id(call->page), &untold);
    json_auto_t *list = json_array();
    for (guint i = 0; i < outcomes->len; i++) {
        const WriteOutcome *write = outcomes->pdata[i];
        if (write->fate == FATE_SENT && write->at_us < call->writes_since_us)
            append_write(call, "the user has allowed an earlier step, so this was sent", write);
        if (write->fate == FATE_SENT)
            continue;
        append_write(call, "held, not sent", write);
        g_autofree char *fields = write_cards_fields(write->body);
        if (*fields)
            text_quote_cut(g_string_append_c(call->text, ' '), fields, 400);
        g_string_append(call->text, explain(write));
        json_array_append_new(list, json_pack("{s:s,s:s,s:s}", "method", write->method, "url",
                                              write->url, "body", write->body));
    }
    if (untold)
        g_string_append_printf(call->text, "\n(and %u more)", untold);
    if (json_array_size(list))
        json_object_set(call->value, "heldWrites", list);
}

static void append_unwatched(Call *call, Browser *browser)
{
    AgentStep commit;
    tab_writes_last_commit(browser, page_target_id(call->page), &commit);
    guint sent = sockets_take_sent(call->page);
    if (sent && !commit.allowed && !commit.alike) {
        g_string_append_printf(call->text,
                               "\nsent unasked by WebSocket, which cannot be held: %u message%s",
                               sent, sent == 1 ? "" : "s");
        call_log_unasked(call, sent);
    }
    g_auto(GStrv) unwatched = json_to_strv(json_object_get(call->value, "unwatched"));
    g_autofree char *list = unwatched && *unwatched ? g_strjoinv("; ", unwatched) : NULL;
    if (list)
        g_string_append_printf(call->text, "\nnot held on this page: %s", list);
}

void write_report_append(Call *call)
{
    Browser *browser = lane_tabs_browser(call->lane);
    append_outcomes(call, browser);
    append_unwatched(call, browser);
    g_autofree char *id = tab_writes_open_question(browser, page_target_id(call->page), HELD_ANY);
    g_autoptr(Question) question = id ? question_find(id) : NULL;
    if (!question)
        return;
    call_new_line(call);
    g_string_append_printf(call->text, "a request is held until the user answers: %s",
                           question_card(question)->what);
}
