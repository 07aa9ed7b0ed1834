#include "chat/turn.h"

#include "base/text.h"
#include "policy/redact.h"

enum { SUBJECT_CHARS = 80, RESULT_CHARS = 2000, TITLE_CHARS = 60 };

void turn_set_fact(Transcript *chat, const char *key, json_t *value)
{
    json_auto_t *taken = value;
    const json_t *before = json_object_get(chat->facts, key);
    if (before == value || json_equal(before, value))
        return;
    if (value)
        json_object_set(chat->facts, key, value);
    else
        json_object_del(chat->facts, key);
    chat->facts_changed = true;
}

bool turn_is_running(const Transcript *chat)
{
    return json_get_string(chat->facts, "phase") != NULL;
}

void turn_begin(Transcript *chat, const char *phase)
{
    turn_set_fact(chat, "phase", json_string(phase));
    turn_set_fact(chat, "updatedAt", json_integer(g_get_real_time() / 1000));
}

static json_t *cut(const char *text, glong max_chars)
{
    const char *end = text;
    while (*end && max_chars-- > 0)
        end = g_utf8_next_char(end);
    return json_sprintf("%.*s%s", (int)(end - text), text, *end ? "…" : "");
}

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
    const json_t *pending = json_object_get(chat->facts, "pending");
    if (json_member_is(pending, "id", id)) {
        json_object_update(chat->facts, json_object_get(pending, "told"));
        turn_set_fact(chat, "pending", NULL);
    }
    int index = transcript_find(chat, "prompt", "id", id);
    g_autofree char *text = join_blocks(message, "text");
    if (index >= 0)
        transcript_update(chat, index, json_pack("{s:s}", "state", "sent"));
    else if (!g_str_has_prefix(id, TURN_UNSHOWN))
        transcript_add(chat, json_pack("{s:s,s:s,s:s,s:s}", "type", "prompt", "id", id, "text",
                                       text, "state", "sent"));
}

/* Never what is typed, which may be a secret. */
static json_t *subject_of(const json_t *args)
{
    static const char *const keys[] = {"description", "url",   "key",     "file_path",
                                       "path",        "query", "pattern", "name"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *redacted = redact_text(json_get_text(args, keys[i]));
        g_autofree char *words = text_collapse(redacted);
        if (*words)
            return cut(words, SUBJECT_CHARS);
    }
    return NULL;
}

static void on_tool_call(Transcript *chat, const json_t *call)
{
    json_auto_t *args = json_loads(json_get_text(call, "arguments"), 0, NULL);
    if (json_member_is(call, "name", "ask_user_question"))
        return; /* the question is an item of its own */
    transcript_add(chat,
                   json_pack("{s:s,s:s,s:s,s:s*,s:o*,s:s}", "type", "tool", "id",
                             json_get_text(call, "callId"), "tool", json_get_text(call, "name"),
                             "action", json_get_string(args, "action"), "subject", subject_of(args),
                             "state", "running"));
}

/* The name in a headline such as `clicked e7 button "Save"`. */
static json_t *name_acted_on(const char *changes)
{
    const char *quote = changes + strcspn(changes, "\"\n");
    json_auto_t *name =
        *quote == '"' ? json_loads(quote, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    return json_is_string(name) ? cut(json_string_value(name), SUBJECT_CHARS) : NULL;
}

static void lapse(Transcript *chat, int index)
{
    const json_t *item = json_array_get(transcript_items(chat), index);
    const char *state = json_member_is(item, "state", "asked")     ? "lapsed"
                        : json_member_is(item, "state", "running") ? "stopped"
                        : json_member_is(item, "state", "sending") ? "unsent"
                                                                   : NULL;
    if (state)
        transcript_update(chat, index, json_pack("{s:s}", "state", state));
}

static void on_tool_result(Transcript *chat, const json_t *message)
{
    const json_t *block = json_array_get(json_object_get(message, "content"), 0);
    int index = transcript_find(chat, "tool", "id", json_get_text(block, "toolCallId"));
    const json_t *items = transcript_items(chat), *item = json_array_get(items, index);
    const char *tool = json_get_text(item, "tool");
    bool ours = g_str_has_prefix(tool, "page_") && !g_str_equal(tool, "page_eval");
    g_autofree char *text = join_blocks(block, "text");
    json_auto_t *value = ours ? json_loads(text, JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    const char *told = json_get_string(value, "changes")
                           ?: json_get_string(value, "visibleText")
                           ?: json_get_string(value, "path")
                           ?: text + (g_str_has_prefix(text, "Error: ") ? strlen("Error: ") : 0);
    bool failed = json_get_bool(block, "isError", false) || !json_get_bool(value, "ok", true);
    const char *state =
        !failed                                       ? "done"
        : g_str_has_prefix(told, "E_APPROVAL_DENIED") ? "denied"
        : g_str_has_prefix(told, "E_CANCELLED") || g_str_has_prefix(told, "E_STOPPED_BY_USER")
            ? "stopped"
            : "failed";
    bool names = g_str_equal(tool, "page_act") && !json_member_is(item, "action", "key");
    transcript_update(
        chat, index,
        json_pack("{s:s,s:o,s:o*,s:s*}", "state", state, "result", cut(told, RESULT_CHARS),
                  "subject", names ? name_acted_on(json_get_text(value, "changes")) : NULL, "image",
                  g_str_equal(tool, "page_screenshot") ? json_get_string(value, "path") : NULL));
    if (json_get_string(value, "tabId"))
        turn_set_fact(chat, "targetId", json_incref(json_object_get(value, "tabId")));
    /* A request of ours ends with its call. DSH withdraws its own. */
    for (int i = index + 1; item && i < (int)json_array_size(items); i++)
        if (json_member_is(json_array_get(items, i), "from", "bh"))
            lapse(chat, i);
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
    const char *code = "modelFailed";
    for (size_t i = 0; i < G_N_ELEMENTS(notices); i++)
        if (g_str_equal(notices[i][0], kind))
            code = notices[i][1];
    turn_end(chat, code, json_get_string(failure, "message"));
}

void turn_retract_interruption(Transcript *chat)
{
    int last = (int)json_array_size(transcript_items(chat)) - 1;
    const json_t *item = json_array_get(chat->items, last);
    if (!json_member_is(item, "code", "interrupted") || json_object_get(item, "hidden"))
        return;
    transcript_update(chat, last, json_pack("{s:b}", "hidden", true));
    /* DSH tells a reply whole when it ends. */
    if (json_object_get(json_array_get(chat->items, last - 1), "cut"))
        transcript_update(chat, last - 1, json_pack("{s:b}", "hidden", true));
}

void turn_apply(Transcript *chat, const json_t *event)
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
    } else if (g_str_equal(type, "tool/call")) {
        on_tool_call(chat, data);
    } else if (g_str_equal(type, "tool/result")) {
        on_tool_result(chat, message);
    } else if (g_str_equal(type, "turn/end") && !starting) {
        on_turn_end(chat, json_object_get(data, "reason"));
    } else if (g_str_equal(type, "session/title") &&
               !json_member_is(json_object_get(data, "source"), "kind", "fallback")) {
        turn_set_fact(chat, "title", cut(json_get_text(data, "title"), TITLE_CHARS));
    }
}

void turn_end(Transcript *chat, const char *code, const char *detail)
{
    transcript_update(chat, chat->streaming, json_pack("{s:b}", "cut", true));
    transcript_end_reply(chat, NULL, NULL);
    for (int i = 0; i < (int)json_array_size(transcript_items(chat)); i++)
        lapse(chat, i);
    g_autofree char *redacted = detail ? redact_text(detail) : NULL;
    if (code)
        transcript_add(chat, json_pack("{s:s,s:s,s:o*}", "type", "notice", "code", code, "detail",
                                       redacted ? cut(redacted, RESULT_CHARS) : NULL));
    turn_set_fact(chat, "phase", NULL);
}

static int find_request(Transcript *chat, const char *id)
{
    return MAX(transcript_find(chat, "approval", "id", id),
               transcript_find(chat, "question", "id", id));
}

void turn_ask(Transcript *chat, const json_t *request, bool from_dsh)
{
    const char *id = json_get_text(request, "id");
    json_t *card = json_object_get(request, "card");
    turn_retract_interruption(chat);
    if (find_request(chat, id) < 0)
        transcript_add(chat,
                       json_pack("{s:s,s:s,s:s,s:O*,s:O*}", "type", card ? "approval" : "question",
                                 "id", id, "from", from_dsh ? "dsh" : "bh", "card", card,
                                 "questions", json_object_get(request, "questions")));
    turn_settle(chat, id, "asked", NULL);
}

void turn_settle(Transcript *chat, const char *id, const char *state, json_t *answers)
{
    transcript_update(chat, find_request(chat, id),
                      json_pack("{s:s,s:O*}", "state", state, "answers", answers));
}
