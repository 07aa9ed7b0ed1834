#include "chat/dsh_events.h"

#include "chat/turn.h"

static char *join_blocks(const json_t *message, const char *type)
{
    GString *text = g_string_new(NULL);
    size_t i;
    json_t *block;
    json_array_foreach (json_object_get(message, "content"), i, block)
        if (json_member_is(block, "type", type))
            g_string_append(text, json_get_text(block, "text"));
    return g_string_free(text, FALSE);
}

static void on_user_message(Transcript *chat, const json_t *message)
{
    const char *id = json_get_text(message, "id");
    if (!json_member_is(json_object_get(message, "source"), "kind", "user"))
        return;
    g_autofree char *text = join_blocks(message, "text");
    if (!turn_accept_prompt(chat, id) && !g_str_has_prefix(id, TURN_UNSHOWN))
        transcript_add(chat, json_pack("{s:s,s:s,s:s,s:s}", "type", "prompt", "id", id, "text",
                                       text, "state", "sent"));
}

static void on_tool_call(Transcript *chat, const json_t *call)
{
    json_auto_t *args = json_loads(json_get_text(call, "arguments"), 0, NULL);
    /* A question is an item of its own. */
    if (!json_member_is(call, "name", "ask_user_question"))
        turn_begin_step(chat, json_get_text(call, "callId"), json_get_text(call, "name"), args);
}

static void on_tool_result(Transcript *chat, const json_t *message)
{
    const json_t *block = json_array_get(json_object_get(message, "content"), 0);
    g_autofree char *text = join_blocks(block, "text");
    const char *told = text + (g_str_has_prefix(text, "Error: ") ? strlen("Error: ") : 0);
    turn_end_step(chat, json_get_text(block, "toolCallId"), told,
                  !json_get_bool(block, "isError", false)                  ? STEP_DONE
                  : g_str_equal(told, "tool call aborted before dispatch") ? STEP_SKIPPED
                  : g_str_equal(told, "tool call aborted")                 ? STEP_STOPPED
                                                                           : STEP_FAILED);
}

static void on_turn_end(Transcript *chat, const json_t *reason)
{
    static const char *const notices[][2] = {
        {"completed", NULL},
        {"aborted", "stopped"},
        {"interrupted", "interrupted"},
        {"max-tokens", "tooLong"},
        {"MISSING_CREDENTIAL", "noKey"},
        {"INVALID_CREDENTIAL", "badKey"},
        {"AUTH", "badKey"},
        {"QUOTA", "noCredit"},
    };
    const json_t *failure = json_object_get(reason, "error");
    const char *kind = json_get_string(failure, "code") ?: json_get_text(reason, "kind");
    const char *code = turn_name_failure(json_get_text(failure, "message"));
    for (size_t i = 0; i < G_N_ELEMENTS(notices); i++)
        if (g_str_equal(notices[i][0], kind))
            code = notices[i][1];
    turn_end(chat, code, json_get_string(failure, "message"));
}

void dsh_events_apply(Transcript *chat, const json_t *event)
{
    transcript_items(chat);
    json_int_t seq = json_integer_value(json_object_get(event, "seq"));
    if (seq <= chat->seq)
        return;
    chat->seq = seq;
    const char *type = json_get_text(event, "type");
    const json_t *data = json_object_get(event, "data"), *chunk = json_object_get(data, "chunk"),
                 *message = json_object_get(data, "message");
    /* An earlier turn's end, told late, must not end the one that is being started. */
    bool starting = json_member_is(chat->facts, "phase", "starting");
    if (g_str_has_prefix(type, "assistant/") || g_str_has_prefix(type, "tool/") ||
        g_str_equal(type, "turn/end"))
        turn_retract_interruption(chat);
    if (g_str_equal(type, "turn/start")) {
        turn_begin(chat, "working");
    } else if (g_str_equal(type, "user/message")) {
        on_user_message(chat, data);
    } else if (json_member_is(chunk, "type", "text-delta")) {
        transcript_stream(chat, json_get_text(chunk, "text"), "");
    } else if (json_member_is(chunk, "type", "reasoning-delta")) {
        transcript_stream(chat, "", json_get_text(chunk, "text"));
    } else if (g_str_equal(type, "assistant/message")) {
        g_autofree char *text = join_blocks(message, "text");
        g_autofree char *reasoning = join_blocks(message, "reasoning");
        transcript_end_reply(chat, text, reasoning);
    } else if (g_str_equal(type, "llm/retry")) {
        transcript_end_reply(chat, "", "");
    } else if (g_str_equal(type, "tool/call")) {
        on_tool_call(chat, data);
    } else if (g_str_equal(type, "tool/result")) {
        on_tool_result(chat, message);
    } else if (g_str_equal(type, "turn/end") && !starting) {
        on_turn_end(chat, json_object_get(data, "reason"));
    } else if (g_str_equal(type, "session/title") &&
               !json_member_is(json_object_get(data, "source"), "kind", "fallback")) {
        turn_set_title(chat, json_get_text(data, "title"));
    }
}
