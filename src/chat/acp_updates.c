#include "chat/acp_updates.h"

#include "base/text.h"
#include "chat/turn.h"
#include "dispatch/registry.h"
#include "policy/redact.h"

/* The tool of ours that an agent calls `name`, or NULL. Each has its own way to add the server's.
 */
static const Tool *our_tool(const char *name)
{
    static const char *const prefixes[] = {"mcp__" ACP_SERVER "__", "mcp_" ACP_SERVER "_",
                                           "mcp." ACP_SERVER ".", ACP_SERVER "_"};
    for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
        if (g_str_has_prefix(name, prefixes[i]))
            return tool_find(name + strlen(prefixes[i]), NULL);
    return NULL;
}

/* A title may be text that the model chose, such as a command, so the rest must bear it out: the
 * call is of a kind that changes nothing on this machine, and has only arguments of that tool. */
static bool bears_out(const Tool *tool, const json_t *call)
{
    const char *kind = json_get_string(call, "kind"), *name;
    json_t *input = json_object_get(call, "rawInput"), *unused;
    if (!tool || (kind && !text_has_word("other read", kind)) ||
        (input && !json_is_object(input)) || json_array_size(json_object_get(call, "locations")))
        return false;
    json_object_foreach (input, name, unused)
        if (!tool_param(tool, name))
            return false;
    return true;
}

/* The record of a call: all that has been told of it, and the `name` that it first had. */
static json_t *remember(json_t *memory, const json_t *call)
{
    g_autofree char *key = g_strconcat("call ", json_get_text(call, "toolCallId"), NULL);
    if (!json_object_get(memory, key)) {
        const char *name = json_get_filled(call, "name")
                               ?: json_get_filled(json_object_get(call, "_meta"), "toolName")
                               ?: json_get_text(call, "title");
        json_object_set_new(memory, key, json_pack("{s:s,s:{}}", "name", name, "told"));
    }
    json_t *record = json_object_get(memory, key), *value;
    const char *member;
    json_object_foreach ((json_t *)call, member, value)
        if (!json_is_null(value))
            json_object_set(json_object_get(record, "told"), member, value);
    return record;
}

bool acp_updates_is_ours(json_t *memory, const json_t *call)
{
    const json_t *record = remember(memory, call), *told = json_object_get(record, "told");
    return !json_object_get(record, "shown") && json_get_string(told, "kind") &&
           json_object_get(told, "rawInput") &&
           bears_out(our_tool(json_get_text(record, "name")), told);
}

json_t *acp_updates_card(const Transcript *chat, const json_t *memory, const json_t *call)
{
    g_autofree char *key = g_strconcat("call ", json_get_text(call, "toolCallId"), NULL);
    const json_t *record = json_object_get(memory, key), *told = json_object_get(record, "told");
    const json_t *input = json_object_get(told, "rawInput");
    g_autofree char *name = redact_text(json_get_text(record, "name")), *line = text_collapse(name);
    g_autofree char *raw =
        json_is_blank(input) ? g_strdup(json_get_text(told, "title")) : json_to_text(input);
    g_autofree char *detail = redact_text(raw);
    return json_pack("{s:s,s:s+,s:s,s:s,s:s}", "kind", "dsh", "what", "Use the tool ", line, "why",
                     "This is a tool of the agent's own, so bh cannot check what it does.",
                     "detail", detail, "site", json_get_text(chat->facts, "workspace"));
}

static char *output_of(const json_t *call)
{
    g_autoptr(GString) text = g_string_new(NULL);
    size_t i;
    json_t *part;
    json_array_foreach (json_object_get(call, "content"), i, part)
        g_string_append(text, json_get_string(json_object_get(part, "content"), "text")
                                  ?: json_get_text(part, "path"));
    return redact_text(text->str);
}

/* A step of ours gets its row from the daemon, which knows what it did. */
static void on_tool_call(Transcript *chat, json_t *memory, const json_t *update)
{
    const char *id = json_get_text(update, "toolCallId");
    json_t *record = remember(memory, update);
    const json_t *told = json_object_get(record, "told");
    const char *name = json_get_text(record, "name");
    transcript_end_reply(chat, NULL, NULL);
    if (!json_object_get(record, "shown") && bears_out(our_tool(name), told))
        return;
    if (!json_object_get(record, "shown"))
        turn_begin_step(chat, id, name, json_object_get(told, "rawInput"));
    json_object_set(record, "shown", json_true());
    g_autofree char *output = output_of(told);
    if (json_member_is(update, "status", "completed") || json_member_is(update, "status", "failed"))
        turn_end_step(chat, id, output,
                      json_member_is(update, "status", "failed") ? STEP_FAILED : STEP_DONE);
}

static void on_chunk(Transcript *chat, json_t *memory, const json_t *update, bool thought)
{
    json_t *message = json_object_get(update, "messageId");
    const char *text = json_get_text(json_object_get(update, "content"), "text");
    if (!thought && json_is_string(message)) {
        if (json_object_get(memory, "message") &&
            !json_equal(message, json_object_get(memory, "message")))
            transcript_end_reply(chat, NULL, NULL);
        json_object_set(memory, "message", message);
    }
    transcript_stream(chat, thought ? "" : text, thought ? text : "");
}

static void add_choices(json_t *choices, const json_t *options)
{
    size_t i;
    json_t *option;
    json_array_foreach (options, i, option) {
        if (json_get_string(option, "value"))
            json_array_append_new(choices,
                                  json_pack("{s:s,s:s}", "value", json_get_text(option, "value"),
                                            "name", json_get_text(option, "name")));
        add_choices(choices, json_object_get(option, "options"));
    }
}

void acp_updates_keep_models(Transcript *chat, const json_t *options)
{
    size_t i;
    json_t *option;
    json_array_foreach (options, i, option) {
        if (!json_member_is(option, "category", "model") ||
            !json_get_string(option, "currentValue"))
            continue;
        json_t *choices = json_array();
        add_choices(choices, json_object_get(option, "options"));
        turn_set_fact(chat, "models",
                      json_pack("{s:s,s:s,s:o}", "id", json_get_text(option, "id"), "current",
                                json_get_text(option, "currentValue"), "options", choices));
        return;
    }
}

void acp_updates_apply(Transcript *chat, json_t *memory, const json_t *update)
{
    const char *kind = json_get_text(update, "sessionUpdate");
    if (text_has_word("agent_message_chunk agent_thought_chunk", kind))
        on_chunk(chat, memory, update, g_str_equal(kind, "agent_thought_chunk"));
    else if (text_has_word("tool_call tool_call_update", kind))
        on_tool_call(chat, memory, update);
    else if (g_str_equal(kind, "config_option_update"))
        acp_updates_keep_models(chat, json_object_get(update, "configOptions"));
    else if (g_str_equal(kind, "session_info_update"))
        turn_set_title(chat, json_get_text(update, "title"));
}
