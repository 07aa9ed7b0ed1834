#include "chat/acp_client.h"

#include "base/assets.h"
#include "base/clock.h"
#include "chat/acp_updates.h"
#include "chat/briefing.h"
#include "os/self.h"

enum {
    ACP_VERSION = 1,
    AUTH_REQUIRED = -32000,
    METHOD_NOT_FOUND = -32601,
    START_MS = 120000,
    CANCEL_MS = 5000,
    IDLE_MS = 15 * 60000,
    IDLE_MAX = 2,
};

/* An agent's process. It has one request of ours at a time. */
typedef struct {
    int number;
    AgentProcess *process;
    Transcript *chat; /* NULL once it has been told to end */
    json_t *capabilities;
    json_int_t last_id;
    const char *awaited; /* the method of that request, or NULL */
    char *session;       /* NULL until it is open */
    bool cancelled;
    gint64 due_us;       /* when it is ended, unless it has moved on; or 0 */
    json_t *memory;      /* acp_updates.h's */
    json_t *permissions; /* {our id: the agent's request} */
} AgentLink;

static void link_free(void *data)
{
    AgentLink *link = data;
    g_clear_pointer(&link->process, agent_process_free);
    json_decref(link->capabilities);
    json_decref(link->memory);
    json_decref(link->permissions);
    g_free(link->session);
    g_free(link);
}

void acp_client_init(Broker *broker)
{
    broker->links = g_ptr_array_new_with_free_func(link_free);
}

void acp_client_clear(Broker *broker)
{
    for (guint i = 0; i < broker->links->len; i++)
        agent_process_interrupt(((AgentLink *)broker->links->pdata[i])->process);
    g_ptr_array_unref(broker->links);
}

static AgentLink *link_of(const Broker *broker, const Transcript *chat)
{
    for (guint i = 0; i < broker->links->len; i++)
        if (((AgentLink *)broker->links->pdata[i])->chat == chat)
            return broker->links->pdata[i];
    return NULL;
}

static void allow_ms(AgentLink *link, int ms)
{
    link->due_us = clock_now_us() + (gint64)ms * 1000;
}

static bool awaits(const AgentLink *link, const char *method)
{
    return g_strcmp0(link->awaited, method) == 0;
}

/* Takes `body`. */
static void send_message(const AgentLink *link, json_t *body)
{
    json_auto_t *message = json_pack("{s:s}", "jsonrpc", "2.0");
    json_object_update_new(message, body);
    agent_process_send(link->process, message);
}

/* Takes `params`. */
static void request(AgentLink *link, const char *method, json_t *params)
{
    link->awaited = method;
    send_message(link, json_pack("{s:I,s:s,s:o}", "id", ++link->last_id, "method", method, "params",
                                 params));
}

/* The process is freed when it has ended, so that nobody waits for it. */
static void dismiss(AgentLink *link)
{
    link->chat = NULL;
    agent_process_interrupt(link->process);
}

/* Ends the turn, if the agent has one, and the agent. */
static void give_up(Broker *broker, AgentLink *link, const char *code, const char *detail)
{
    if (turn_is_running(link->chat) && !json_object_get(link->chat->facts, "routine")) {
        errand_drop(broker, link->chat);
        turn_end(link->chat, link->cancelled ? "stopped" : code, link->cancelled ? NULL : detail);
    }
    dismiss(link);
}

void acp_client_dismiss(Broker *broker, const Transcript *chat)
{
    AgentLink *link = link_of(broker, chat);
    if (link)
        dismiss(link);
}

static void open_session(const Broker *broker, AgentLink *link, const char *method)
{
    g_autofree char *lane = broker_lane(link->chat), *self = self_running_program();
    const char *const args[] = {
        "mcp",       "--state-dir", broker->state_dir, "--lane", lane, "--tools", "chat",
        "--browser", "user",        "--isolation",     "shared", NULL};
    const json_t *facts = link->chat->facts;
    request(link, method,
            json_pack("{s:s*,s:s,s:[{s:s,s:s,s:o,s:[]}]}", "sessionId",
                      g_str_equal(method, "session/new") ? NULL : json_get_string(facts, "session"),
                      "cwd", json_get_text(facts, "workspace"), "mcpServers", "name", ACP_SERVER,
                      "command", self, "args", json_strings(args), "env"));
}

static void add_text(json_t *blocks, const char *text)
{
    json_array_append_new(blocks, json_pack("{s:s,s:s}", "type", "text", "text", text));
}

static void add_images(json_t *blocks, const json_t *images)
{
    size_t i;
    json_t *image;
    json_array_foreach (images, i, image) {
        g_autofree char *bytes = NULL;
        gsize size;
        if (!g_file_get_contents(json_get_text(image, "path"), &bytes, &size, NULL))
            continue;
        g_autofree char *data = g_base64_encode((const guchar *)bytes, size);
        json_array_append_new(blocks, json_pack("{s:s,s:s,s:s}", "type", "image", "mimeType",
                                                json_get_text(image, "mime"), "data", data));
    }
}

static void on_briefing(Broker *broker, Transcript *chat, const json_t *briefing)
{
    AgentLink *link = link_of(broker, chat);
    json_t *pending = json_object_get(chat->facts, "pending"), *blocks = json_array();
    json_object_set(pending, "told", json_object_get(briefing, "told"));
    /* ACP has no system prompt, so a session's first prompt has the guide. */
    if (json_object_get(chat->facts, "recap"))
        add_text(blocks, asset_text("skills/chat-guide.md"));
    add_text(blocks, json_get_text(briefing, "text"));
    if (json_get_bool(json_object_get(link->capabilities, "promptCapabilities"), "image", false))
        add_images(blocks, json_object_get(briefing, "images"));
    add_text(blocks, json_get_text(pending, "text"));
    json_object_clear(link->memory);
    link->due_us = 0;
    request(link, "session/prompt",
            json_pack("{s:s,s:o}", "sessionId", link->session, "prompt", blocks));
    turn_begin(chat, "working");
}

/* With the session open: the model that the user chose, and then the prompt. */
static void proceed(Broker *broker, AgentLink *link)
{
    const json_t *models = json_object_get(link->chat->facts, "models");
    const char *wanted = json_get_string(link->chat->facts, "model");
    json_auto_t *source = broker_source(broker);
    allow_ms(link, START_MS);
    if (wanted && models && !json_member_is(models, "current", wanted))
        request(link, "session/set_config_option",
                json_pack("{s:s,s:s,s:s}", "sessionId", link->session, "configId",
                          json_get_text(models, "id"), "value", wanted));
    else
        briefing_begin(broker, link->chat, source, on_briefing);
}

static void on_initialized(Broker *broker, AgentLink *link, const json_t *result)
{
    link->capabilities = json_incref(json_object_get(result, "agentCapabilities"));
    bool begun = json_get_string(link->chat->facts, "session");
    bool resumes = json_is_object(
        json_object_get(json_object_get(link->capabilities, "sessionCapabilities"), "resume"));
    if (json_get_int(result, "protocolVersion", 0) != ACP_VERSION)
        give_up(broker, link, "agentFailed", "the agent does not speak version 1 of ACP");
    else
        open_session(broker, link,
                     begun && resumes ? "session/resume"
                     : begun && json_get_bool(link->capabilities, "loadSession", false)
                         ? "session/load"
                         : "session/new");
}

static void on_opened(Broker *broker, AgentLink *link, const json_t *result, bool is_new)
{
    if (is_new) {
        turn_set_fact(link->chat, "session", json_string(json_get_text(result, "sessionId")));
        turn_set_fact(link->chat, "recap", json_true());
    }
    link->session = g_strdup(json_get_text(link->chat->facts, "session"));
    acp_updates_keep_models(link->chat, json_object_get(result, "configOptions"));
    proceed(broker, link);
}

/* ACP does not acknowledge a prompt, so the first word about it does. */
static void accept_prompt(Transcript *chat)
{
    g_autofree char *id = g_strdup(json_get_string(json_object_get(chat->facts, "pending"), "id"));
    if (id)
        turn_accept_prompt(chat, id);
}

/* `option` NULL says that the turn was cancelled. */
static void settle(const AgentLink *link, const json_t *asked, const char *option)
{
    send_message(link, json_pack("{s:O,s:{s:{s:s,s:s*}}}", "id", json_object_get(asked, "id"),
                                 "result", "outcome", "outcome", option ? "selected" : "cancelled",
                                 "optionId", option));
}

static void withdraw_permissions(AgentLink *link)
{
    const char *id;
    json_t *asked;
    json_object_foreach (link->permissions, id, asked) {
        settle(link, asked, NULL);
        turn_settle(link->chat, id, "lapsed", NULL);
    }
    json_object_clear(link->permissions);
}

/* Only the agents that were last used stay. */
static void rest(Broker *broker, AgentLink *resting)
{
    allow_ms(resting, IDLE_MS);
    resting->cancelled = false;
    int idle = 0;
    AgentLink *oldest = resting;
    for (guint i = 0; i < broker->links->len; i++) {
        AgentLink *link = broker->links->pdata[i];
        if (!link->chat || turn_is_running(link->chat))
            continue;
        idle++;
        oldest = link->due_us < oldest->due_us ? link : oldest;
    }
    if (idle > IDLE_MAX)
        dismiss(oldest);
}

static void on_prompted(Broker *broker, AgentLink *link, const json_t *result)
{
    const char *reason = json_get_text(result, "stopReason");
    accept_prompt(link->chat);
    withdraw_permissions(link);
    if (!link->cancelled)
        transcript_end_reply(link->chat, NULL, NULL);
    turn_end(link->chat,
             link->cancelled || g_str_equal(reason, "cancelled") ? "stopped"
             : g_str_has_prefix(reason, "max_")                  ? "tooLong"
             : g_str_equal(reason, "refusal")                    ? "modelRefused"
                                                                 : NULL,
             NULL);
    rest(broker, link);
}

static void on_failure(Broker *broker, AgentLink *link, const char *method, const json_t *error)
{
    const json_t *data = json_object_get(error, "data");
    g_autofree char *more = json_is_blank(data) ? NULL : json_to_text(data);
    g_autofree char *detail = g_strjoin(" ", json_get_text(error, "message"), more, NULL);
    if (json_get_int(error, "code", 0) == AUTH_REQUIRED) {
        /* It reads its key as it starts. */
        give_up(broker, link, "agentKey", detail);
    } else if (g_str_equal(method, "session/resume") || g_str_equal(method, "session/load")) {
        open_session(broker, link, "session/new");
    } else if (g_str_equal(method, "session/set_config_option")) {
        turn_set_fact(link->chat, "model", NULL);
        give_up(broker, link, "badModel", detail);
    } else {
        give_up(broker, link,
                g_str_equal(method, "session/prompt") ? turn_name_failure(detail) : "agentFailed",
                detail);
    }
}

static void on_response(Broker *broker, AgentLink *link, const json_t *response)
{
    const char *method = g_steal_pointer(&link->awaited);
    const json_t *result = json_object_get(response, "result");
    if (json_is_object(json_object_get(response, "error"))) {
        on_failure(broker, link, method, json_object_get(response, "error"));
    } else if (g_str_equal(method, "initialize")) {
        on_initialized(broker, link, result);
    } else if (g_str_equal(method, "session/prompt")) {
        on_prompted(broker, link, result);
    } else if (g_str_equal(method, "session/set_config_option")) {
        json_t *models = json_copy(json_object_get(link->chat->facts, "models"));
        json_object_set(models, "current", json_object_get(link->chat->facts, "model"));
        turn_set_fact(link->chat, "models", models);
        proceed(broker, link);
    } else {
        on_opened(broker, link, result, g_str_equal(method, "session/new"));
    }
}

/* Never one that lasts: a yes on our card is for that call alone. */
static const char *option_of(const json_t *asked, bool allows)
{
    size_t i;
    json_t *option;
    json_array_foreach (json_object_get(json_object_get(asked, "params"), "options"), i, option)
        if (json_member_is(option, "kind", allows ? "allow_once" : "reject_once"))
            return json_get_string(option, "optionId");
    return NULL;
}

static void on_permission(Broker *broker, AgentLink *link, json_t *asked)
{
    const json_t *call = json_object_get(json_object_get(asked, "params"), "toolCall");
    if (link->cancelled || !awaits(link, "session/prompt")) {
        settle(link, asked, NULL);
    } else if (acp_updates_is_ours(link->memory, call)) {
        settle(link, asked, option_of(asked, true));
    } else {
        g_autofree char *id = g_uuid_string_random();
        json_auto_t *shown = json_pack("{s:s,s:o}", "id", id, "card",
                                       acp_updates_card(link->chat, link->memory, call));
        json_object_set(link->permissions, id, asked);
        turn_ask(link->chat, shown, true);
        broker->list_changed = true;
    }
}

void acp_client_answer(Broker *broker, const Transcript *chat, const char *id, bool allows)
{
    AgentLink *link = link_of(broker, chat);
    const json_t *asked = link ? json_object_get(link->permissions, id) : NULL;
    if (!asked)
        return;
    settle(link, asked, option_of(asked, allows));
    json_object_del(link->permissions, id);
}

static void on_update(AgentLink *link, const json_t *params)
{
    const json_t *update = json_object_get(params, "update");
    const char *kind = json_get_text(update, "sessionUpdate");
    /* What session/load replays is in the transcript already. */
    if (!awaits(link, "session/prompt") || !json_member_is(params, "sessionId", link->session))
        return;
    if (g_str_has_prefix(kind, "agent_") || g_str_has_prefix(kind, "tool_"))
        accept_prompt(link->chat);
    acp_updates_apply(link->chat, link->memory, update);
}

static void on_message(Broker *broker, AgentLink *link, json_t *message)
{
    const char *method = json_get_string(message, "method");
    json_t *id = json_object_get(message, "id");
    if (!method && link->awaited && json_integer_value(id) == link->last_id)
        on_response(broker, link, message);
    else if (json_member_is(message, "method", "session/update"))
        on_update(link, json_object_get(message, "params"));
    else if (id && json_member_is(message, "method", "session/request_permission"))
        on_permission(broker, link, message);
    else if (id && method)
        send_message(link, json_pack("{s:O,s:{s:i,s:s}}", "id", id, "error", "code",
                                     METHOD_NOT_FOUND, "message", "Method not found"));
}

void acp_client_receive(Broker *broker, const json_t *message)
{
    for (guint i = 0; i < broker->links->len; i++) {
        AgentLink *link = broker->links->pdata[i];
        const char *output = json_get_string(message, "ended");
        if (link->number != json_get_int(message, "link", 0))
            continue;
        if (link->chat && output)
            give_up(broker, link, "agentFailed", output);
        else if (link->chat)
            on_message(broker, link, json_object_get(message, "said"));
        if (output)
            g_ptr_array_remove(broker->links, link);
        return;
    }
}

void acp_client_check_time(Broker *broker)
{
    for (guint i = 0; i < broker->links->len; i++) {
        AgentLink *link = broker->links->pdata[i];
        if (link->chat && link->due_us && clock_now_us() > link->due_us)
            give_up(broker, link, "agentFailed", "the agent did not answer in two minutes");
    }
}

static void post_said(int number, json_t *message)
{
    broker_post(json_pack("{s:s,s:i,s:o}", "to", "acp", "link", number, "said", message));
}

static void post_ended(int number, const char *output)
{
    broker_post(
        json_pack("{s:s,s:i,s:o}", "to", "acp", "link", number, "ended", json_text(output)));
}

void acp_client_deliver(Broker *broker, Transcript *chat, const json_t *argv)
{
    AgentLink *link = link_of(broker, chat);
    if (link) {
        proceed(broker, link);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) command = json_to_strv(argv);
    AgentProcess *process =
        agent_process_start((AgentPlan){json_get_text(chat->facts, "workspace"), broker->state_dir,
                                        command, ++broker->last_link, post_said, post_ended},
                            &error);
    if (!process) {
        turn_end(chat, "agentFailed", error->message);
        return;
    }
    link = g_new(AgentLink, 1);
    *link = (AgentLink){broker->last_link, process, chat, .memory = json_object(),
                        .permissions = json_object()};
    g_ptr_array_add(broker->links, link);
    allow_ms(link, START_MS);
    request(link, "initialize",
            json_pack("{s:i,s:{},s:{s:s,s:s}}", "protocolVersion", ACP_VERSION,
                      "clientCapabilities", "clientInfo", "name", "bh", "version", BH_VERSION));
}

void acp_client_cancel(Broker *broker, Transcript *chat)
{
    AgentLink *link = link_of(broker, chat);
    if (link->cancelled)
        return;
    link->cancelled = true;
    if (!awaits(link, "session/prompt")) {
        give_up(broker, link, "stopped", NULL);
        return;
    }
    send_message(link, json_pack("{s:s,s:{s:s}}", "method", "session/cancel", "params", "sessionId",
                                 link->session));
    withdraw_permissions(link);
    broker->list_changed = true;
    allow_ms(link, CANCEL_MS);
}
