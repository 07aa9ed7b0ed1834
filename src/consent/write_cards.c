#include "consent/write_cards.h"

#include "policy/redact.h"
#include "task/question.h"

char *write_cards_fields(const json_t *write)
{
    const char *body = json_get_text(write, "body");
    if (!strchr(body, '=') || strpbrk(body, " \r\n\"{"))
        return g_strdup(body);
    g_autofree char *lines = g_strdelimit(g_strdelimit(g_strdup(body), "&", '\n'), "+", ' ');
    g_autofree char *plain = g_uri_unescape_string(lines, NULL);
    return g_utf8_make_valid(plain ?: lines, -1);
}

static void answered(Browser *browser, const json_t *card, const char *answer)
{
    tab_writes_answer(browser, json_get_text(card, "targetId"), json_get_text(card, "id"), answer);
}

static void ask(Browser *browser, const char *lane, const Settings *settings, const char *target_id,
                const json_t *write)
{
    json_t *card = json_deep_copy(json_object_get(json_object_get(write, "step"), "card"));
    g_autofree char *url = redact_text(json_get_text(write, "url")),
                    *fields = write_cards_fields(write);
    json_object_update_new(
        card, json_pack("{s:s,s:s,s:s,s:o}", "id", json_get_text(write, "question"), "targetId",
                        target_id, "grant", json_get_text(write, "grant"), "detail",
                        json_format("%s %s\n%s", json_get_text(write, "method"), url, fields)));
    json_object_update_new(
        card,
        json_get_bool(write, "typing", false)
            ? json_pack("{s:s,s:s,s:[s,s]}", "kind", "typing", "why",
                        "This site saves as the agent types. Nothing has been saved yet.",
                        "choices", "task", "deny")
            : json_pack("{s:s,s:s,s:[s,s,s]}", "kind", "write", "why",
                        "The page wants to send what this step did. It has not left yet.",
                        "choices", "once", browser_is_users(browser) ? "always" : "task", "deny"));
    question_open((Audience){lane, settings, browser, answered}, card);
}

const WriteAsker write_cards_asker = {ask, question_withdraw};
