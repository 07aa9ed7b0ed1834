#include "chat/delivery.h"

#include "chat/acp_client.h"
#include "chat/agent_list.h"
#include "chat/dsh_hosts.h"
#include "chat/errand.h"

enum { QUEUED_MAX = 20 };

static const char *agent_of(const Transcript *chat)
{
    return json_get_string(chat->facts, "agent") ?: AGENT_DSH;
}

static bool is_by_acp(const Transcript *chat)
{
    return json_member_is(chat->facts, "via", "acp");
}

static void forget_session(Broker *broker, Transcript *chat)
{
    acp_client_dismiss(broker, chat);
    for (const char *const *fact = (const char *const[]){"session", "models", "model", NULL}; *fact;
         fact++)
        turn_set_fact(chat, *fact, NULL);
    turn_set_fact(chat, "recap", json_true());
}

void delivery_choose(Broker *broker, Transcript *chat, const char *agent)
{
    if (!g_str_equal(agent, agent_of(chat)))
        forget_session(broker, chat);
    turn_set_fact(chat, "agent", json_string(agent));
}

static void deliver(Broker *broker, Transcript *chat)
{
    turn_begin(chat, "starting");
    g_autoptr(GError) error = NULL;
    g_autoptr(Settings) settings = broker_settings(broker, &error);
    broker_find_agents(broker);
    /* A chat that no agent has ever had takes the one that the user has since installed. */
    const char *first = json_get_string(json_array_get(broker->agents, 0), "id");
    if (first && !json_object_get(chat->facts, "agent") && !json_object_get(chat->facts, "root"))
        delivery_choose(broker, chat, first);
    const json_t *agent = agent_list_get(broker->agents, agent_of(chat)),
                 *argv = json_object_get(agent, "argv");
    bool hosted =
        g_str_equal(agent_of(chat), AGENT_DSH) && !g_str_equal(dsh_hosts_kind(broker), "none");
    bool by_acp = argv != NULL;
    if (!settings) {
        turn_end(chat, "badSettings", error->message);
    } else if (json_get_string(agent, "needs")) {
        g_autofree char *command =
            g_strconcat("npm install -g ", json_get_text(agent, "needs"), NULL);
        turn_end(chat, "noAdapter", command);
    } else if (!hosted && (!agent || json_get_string(agent, "missing"))) {
        turn_end(chat, agent ? "agentMissing" : "noAgent", json_get_string(agent, "missing"));
    } else if (turn_make_workspace(chat)) {
        if (by_acp != is_by_acp(chat))
            forget_session(broker, chat);
        turn_set_fact(chat, "via", by_acp ? json_string("acp") : NULL);
        if (by_acp)
            acp_client_deliver(broker, chat, argv);
        else
            dsh_hosts_deliver(broker, chat);
    }
}

/* A prompt is shown where it is sent, so one that has waited moves to the end. */
static void show(Transcript *chat, const json_t *prompt, const char *state)
{
    const char *id = json_get_text(prompt, "id");
    int index = transcript_find(chat, "prompt", "id", id);
    if (g_str_has_prefix(id, TURN_UNSHOWN))
        return;
    bool is_last = index >= 0;
    for (size_t i = index + 1; is_last && i < json_array_size(chat->items); i++)
        is_last = json_object_get(json_array_get(chat->items, i), "hidden");
    if (!is_last) {
        transcript_update(chat, index, json_pack("{s:b,s:s}", "hidden", true, "state", "moved"));
        index =
            transcript_add(chat, json_pack("{s:s,s:s,s:O,s:O*}", "type", "prompt", "id", id, "text",
                                           json_object_get(prompt, "text"), "attachments",
                                           json_object_get(prompt, "attachments")));
    }
    transcript_update(chat, index, json_pack("{s:s}", "state", state));
}

static bool enqueue(Broker *broker, Transcript *chat, json_t *prompt, GError **error)
{
    json_t *queue = json_copy(json_object_get(chat->facts, "queue")) ?: json_array();
    bool fits = json_array_size(queue) < QUEUED_MAX;
    if (fits) {
        json_array_append(queue, prompt);
        show(chat, prompt, "queued");
    }
    turn_set_fact(chat, "queue", queue);
    return fits ? broker_publish(broker, chat, error)
                : error_set(error, E_LIMIT, "%d messages wait already; wait, or press Stop",
                            QUEUED_MAX);
}

bool delivery_send(Broker *broker, Transcript *chat, json_t *prompt, GError **error)
{
    json_auto_t *taken = prompt;
    if (turn_is_running(chat))
        return enqueue(broker, chat, prompt, error);
    show(chat, prompt, "sending");
    turn_set_fact(chat, "pending", json_incref(prompt));
    turn_note_tab(chat, json_object_get(prompt, "page"));
    if (!broker_publish(broker, chat, error)) {
        turn_end(chat, NULL, NULL);
        return false;
    }
    deliver(broker, chat);
    return true;
}

void delivery_send_queued(Broker *broker, Transcript *chat)
{
    if (turn_is_running(chat) || !json_array_size(json_object_get(chat->facts, "queue")))
        return;
    json_t *queue = json_copy(json_object_get(chat->facts, "queue"));
    json_t *prompt = json_incref(json_array_get(queue, 0));
    json_array_remove(queue, 0);
    turn_set_fact(chat, "queue", queue);
    delivery_send(broker, chat, prompt, NULL);
}

void delivery_cancel(Broker *broker, Transcript *chat)
{
    if (json_object_get(chat->facts, "routine"))
        errand_interrupt(broker, chat);
    else if (is_by_acp(chat))
        acp_client_cancel(broker, chat);
    else
        dsh_hosts_cancel(broker, chat);
}

void delivery_answer(Broker *broker, const Transcript *chat, const char *id, json_t *answer)
{
    json_auto_t *taken = answer;
    if (is_by_acp(chat))
        acp_client_answer(broker, chat, id, g_strcmp0(json_string_value(answer), "once") == 0);
    else
        dsh_hosts_answer(broker, chat, id, json_incref(answer));
}
