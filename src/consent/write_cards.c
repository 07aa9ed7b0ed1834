#include "consent/write_cards.h"

#include "browser/guard/tab_writes.h"
#include "policy/redact.h"
#include "store/audit.h"
#include "task/question.h"

char *write_cards_fields(const char *body)
{
    if (!strchr(body, '=') || strpbrk(body, " \r\n\"{"))
        return g_strdup(body);
    g_autofree char *lines = g_strdelimit(g_strdelimit(g_strdup(body), "&", '\n'), "+", ' ');
    g_autofree char *plain = g_uri_unescape_string(lines, NULL);
    return g_utf8_make_valid(plain ?: lines, -1);
}

static void answered(const Audience *audience, const Card *card, Answer answer)
{
    tab_writes_answer(audience->browser, card->target_id, card->id, answer);
}

static void ask(Browser *browser, const Settings *settings, const HeldWrite *write)
{
    g_autofree char *url = redact_text(write->url), *fields = write_cards_fields(write->body);
    g_autofree char *detail = g_strdup_printf("%s %s\n%s", write->method, url, fields);
    Card card = *write->step;
    card.id = write->question;
    card.target_id = write->target_id;
    card.grant = write->grant;
    card.detail = detail;
    card.kind = write->by_typing ? CARD_TYPING : CARD_WRITE;
    card.why = write->by_typing ? "This site saves as the agent types. Nothing has been saved yet."
                                : "The page wants to send what this step did. It has not left yet.";
    Answer harmless = browser_is_users(browser) ? ANSWER_ALWAYS : ANSWER_TASK;
    card.choices = write->by_typing ? CHOICE(ANSWER_TASK) : write->step->choices | CHOICE(harmless);
    question_unref(question_open((Audience){settings, browser, answered}, &card));
}

static void settled(const Settings *settings, const Card *step, Fate fate)
{
    audit_add_about_card(settings->state_dir, step,
                         json_pack("{s:s,s:s}", "event", "request", "outcome", fate_name(fate)));
}

const WriteObserver write_cards_observer = {ask, question_withdraw, settled};
