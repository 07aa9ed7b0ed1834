#include "chat/chat_calls.h"

#include "base/text.h"
#include "chat/chat.h"
#include "flow/flow_actions.h"
#include "task/question.h"

/* Takes `message`. A lane that is no chat's has nobody to tell. */
static void post(const char *lane, json_t *message)
{
    const char *id =
        g_str_has_prefix(lane, CHAT_LANE_PREFIX) ? lane + strlen(CHAT_LANE_PREFIX) : "";
    json_object_update_new(message, json_pack("{s:s,s:s}", "to", "calls", "chat", id));
    if (transcript_is_id(id))
        broker_post(message);
    else
        json_decref(message);
}

/* The card's `detail` is left out: a script or a form may hold a secret. */
static void on_approval(const char *lane, const json_t *card, const char *decision)
{
    post(lane, json_pack("{s:s,s:s,s:{s:s,s:s}}", "decision", decision, "id",
                         json_get_text(card, "id"), "card", "what", json_get_text(card, "what"),
                         "site", json_get_text(card, "site")));
}

void chat_calls_observe(void)
{
    questions_observe(on_approval);
}

char *chat_calls_file_of(const char *tool, const json_t *args, const json_t *reply)
{
    if (text_has_word("browser_extract browser_download", tool) ||
        text_has_word("saveTrace exportFlow", json_get_text(args, "action")))
        return g_strdup(json_get_string(json_object_get(reply, "value"), "path"));
    /* A run that stopped has failed, and so has no value; but it has its results. */
    const char *line = json_member_is(args, "action", "runFlow")
                           ? strstr(json_get_text(reply, "text"), FLOW_RESULTS_LINE)
                           : NULL;
    const char *path = line ? line + strlen(FLOW_RESULTS_LINE) : NULL;
    return path ? g_strndup(path, strcspn(path, "\n")) : NULL;
}

json_t *chat_call_patiently(const char *lane, const Settings *settings, const char *tool,
                            const json_t *args, Cancel *cancel)
{
    for (;;) {
        json_t *reply = dispatch_call(lane, settings, tool, args, (Caller){cancel});
        if (!json_member_is(json_object_get(reply, "error"), "code", "E_APPROVAL_PENDING"))
            return reply;
        json_decref(reply);
    }
}

json_t *chat_call(const char *lane, const Settings *settings, const char *tool, const json_t *args,
                  Cancel *cancel)
{
    g_autofree char *id = g_uuid_string_random();
    post(lane, json_pack("{s:s,s:s,s:o*}", "id", id, "tool", tool, "args", json_deep_copy(args)));
    json_t *reply = chat_call_patiently(lane, settings, tool, args, cancel);
    const json_t *error = json_object_get(reply, "error");
    g_autofree char *file = chat_calls_file_of(tool, args, reply);
    post(lane, json_pack("{s:s,s:s,s:s,s:b,s:s*,s:s*}", "id", id, "tool", tool, "text",
                         json_get_text(reply, "text"), "failed", error != NULL, "acted",
                         error ? json_get_string(error, "acted") : "yes", "file", file));
    return reply;
}

static void on_decision(Transcript *chat, const json_t *message, const char *decision)
{
    if (g_str_equal(decision, "asked"))
        turn_ask(chat, message, false);
    else
        turn_settle(
            chat, json_get_text(message, "id"),
            question_allows(decision) || g_str_equal(decision, "deny") ? decision : "lapsed", NULL);
}

void chat_calls_receive(Broker *broker, const json_t *message)
{
    Transcript *chat = broker_find(broker, json_get_text(message, "chat"));
    const char *id = json_get_text(message, "id"), *tool = json_get_text(message, "tool"),
               *text = json_get_string(message, "text");
    if (!chat)
        return;
    /* Our plugin tells of steps in its session's own events, which outlast a daemon. */
    bool has_rows = json_member_is(chat->facts, "via", "acp");
    if (json_get_string(message, "decision"))
        on_decision(chat, message, json_get_text(message, "decision"));
    else if (has_rows && text)
        turn_end_step(chat, id, text,
                      json_get_bool(message, "failed", false) ? STEP_FAILED : STEP_DONE);
    else if (has_rows)
        turn_begin_step(chat, id, tool, json_object_get(message, "args"));
    if (json_get_string(message, "acted"))
        turn_note_acted(chat, tool, json_get_text(message, "acted"));
    if (json_get_string(message, "file"))
        turn_add_file(chat, json_get_text(message, "file"));
}
