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
static void on_approval(const Card *card, Answer answer)
{
    const char *decision = answer <= ANSWER_DENY ? answer_name(answer) : "lapsed";
    post(card->task, json_pack("{s:s,s:s,s:{s:s,s:s}}", "decision", decision, "id", card->id,
                               "card", "what", card->what, "site", card->site));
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

/* The same for a call that is repeated while it is pending, so that it shows as one step. */
static char *step_id(const char *tool, const json_t *args)
{
    json_auto_t *call = json_pack("[s,o*]", tool, json_deep_copy(args));
    g_autofree char *text = json_to_text(call);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1);
}

json_t *chat_call(const char *lane, const Settings *settings, const char *tool, const json_t *args,
                  Caller caller)
{
    g_autofree char *id = step_id(tool, args);
    post(lane, json_pack("{s:s,s:s,s:o*}", "id", id, "tool", tool, "args", json_deep_copy(args)));
    json_t *reply = dispatch_call(lane, settings, tool, args,
                                  (Caller){.cancel = caller.cancel,
                                           .client = caller.client,
                                           .waits_for_user = true,
                                           .since_us = caller.since_us});
    const json_t *error = json_object_get(reply, "error");
    if (g_str_has_suffix(json_get_text(error, "code"), "PENDING"))
        return reply;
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
        turn_settle(chat, json_get_text(message, "id"), decision, NULL);
}

static bool is_running(Transcript *chat, const char *id)
{
    int index = transcript_find(chat, "tool", "id", id);
    return json_member_is(json_array_get(transcript_items(chat), index), "state", "running");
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
    else if (has_rows && !is_running(chat, id))
        turn_begin_step(chat, id, tool, json_object_get(message, "args"));
    if (json_get_string(message, "acted"))
        turn_note_acted(chat, tool, json_get_text(message, "acted"));
    if (json_get_string(message, "file"))
        turn_add_file(chat, json_get_text(message, "file"));
}
