#include "chat/broker.h"

#include "base/lock.h"
#include "browser/relay.h"
#include "chat/acp_client.h"
#include "chat/agent_list.h"
#include "chat/chat.h"
#include "chat/chat_calls.h"
#include "chat/chat_files.h"
#include "chat/delivery.h"
#include "chat/dsh_hosts.h"
#include "chat/errand.h"
#include "chat/routines.h"
#include "os/fd.h"
#include "os/thread.h"

enum {
    LISTED_MAX = 200,
    /* A growing reply is parsed and sent whole, so a longer one is sent less often. */
    FRAME_MS = 40,
    STREAMED_BYTES_PER_MS = 200,
    TICK_MS = 1000,
};

static struct {
    Lock lock; /* guards all below */
    pthread_cond_t posted;
    GQueue messages;
    bool open;
    int last_host;
    pthread_t thread;
} inbox = {LOCK_INIT(LOCK_CHAT_INBOX)};

void broker_post(json_t *message)
{
    LOCK_SCOPE(&inbox.lock);
    if (!inbox.open) {
        json_decref(message);
        return;
    }
    g_queue_push_tail(&inbox.messages, message);
    pthread_cond_signal(&inbox.posted);
}

Transcript *broker_find(const Broker *broker, const char *id)
{
    for (guint i = 0; i < broker->chats->len; i++)
        if (g_str_equal(((Transcript *)broker->chats->pdata[i])->id, id))
            return broker->chats->pdata[i];
    return NULL;
}

char *broker_lane(const Transcript *chat)
{
    return g_strconcat(CHAT_LANE_PREFIX, chat->id, NULL);
}

json_t *broker_source(const Broker *broker)
{
    return json_pack("{s:{s:s,s:s,s:s,s:b,s:b},s:{}}", "flags", "stateDir", broker->state_dir,
                     "browser", "user", "isolation", "shared", "cleanupOnDispose", false,
                     "cleanupOnSessionDispose", false, "env");
}

Settings *broker_settings(const Broker *broker, GError **error)
{
    json_auto_t *source = broker_source(broker);
    return settings_resolve(source, error);
}

void broker_find_agents(Broker *broker)
{
    g_autoptr(Settings) settings =
        broker_settings(broker, NULL) ?: settings_new_default(broker->state_dir);
    json_auto_t *before = broker->agents;
    broker->agents = agent_list_find(settings);
    if (!agent_list_get(broker->agents, AGENT_DSH) && !g_str_equal(dsh_hosts_kind(broker), "none"))
        json_array_insert_new(broker->agents, settings->agent && settings->agent[0],
                              json_pack("{s:s,s:s}", "id", AGENT_DSH, "name", "DSH"));
    broker->list_changed |= !json_equal(before, broker->agents);
}

/* Takes `body`. */
static void send_frame(Peer peer, json_t *body)
{
    json_auto_t *frame = json_pack("{s:s}", "kind", "chat");
    json_object_update_new(frame, body);
    g_autofree char *text = json_to_text(frame);
    listener_send(peer, text, strlen(text));
}

static int newest_first(const void *a, const void *b)
{
    double first = json_get_number((*(Transcript *const *)a)->facts, "updatedAt", 0),
           second = json_get_number((*(Transcript *const *)b)->facts, "updatedAt", 0);
    return (first < second) - (first > second);
}

static void add_requests(json_t *requests, Transcript *chat)
{
    size_t i;
    json_t *item;
    json_array_foreach (transcript_items(chat), i, item)
        if (json_member_is(item, "state", "asked") && json_member_is(item, "from", "dsh"))
            json_array_append_new(requests, json_pack("{s:s,s:s,s:O*}", "chat", chat->id, "id",
                                                      json_get_text(item, "id"), "card",
                                                      json_object_get(item, "card")));
}

json_t *broker_list(const Broker *broker)
{
    static const char *const shown[] = {"title",     "workspace", "site",  "phase",
                                        "updatedAt", "targetId",  "agent", "via"};
    json_t *chats = json_array(), *requests = json_array();
    g_ptr_array_sort(broker->chats, newest_first);
    for (guint i = 0; i < MIN(broker->chats->len, LISTED_MAX); i++) {
        Transcript *chat = broker->chats->pdata[i];
        json_t *row = json_pack("{s:s}", "id", chat->id);
        for (size_t j = 0; j < G_N_ELEMENTS(shown); j++)
            json_object_set(row, shown[j], json_object_get(chat->facts, shown[j]));
        json_array_append_new(chats, row);
        if (turn_is_running(chat))
            add_requests(requests, chat);
    }
    json_t *agents = json_array(), *agent;
    size_t i;
    json_array_foreach (broker->agents, i, agent)
        json_array_append_new(agents,
                              json_pack("{s:O,s:O,s:O*}", "id", json_object_get(agent, "id"),
                                        "name", json_object_get(agent, "name"), "needs",
                                        json_object_get(agent, "needs")));
    return json_pack("{s:o,s:o,s:o,s:s}", "chats", chats, "requests", requests, "agents", agents,
                     "host", dsh_hosts_kind(broker));
}

bool broker_publish(Broker *broker, Transcript *chat, GError **error)
{
    json_auto_t *items = NULL;
    broker->list_changed |= chat->facts_changed;
    bool saved = transcript_save(chat, &items, error);
    if (json_array_size(items))
        send_frame(relay_peer(),
                   json_pack("{s:s,s:s,s:O}", "event", "items", "chat", chat->id, "items", items));
    return saved;
}

/* Returns how long to let the next changes gather. */
static gint64 publish_all(Broker *broker)
{
    size_t streamed = 0;
    for (guint i = 0; i < broker->chats->len; i++) {
        g_autoptr(GError) error = NULL;
        if (!broker_publish(broker, broker->chats->pdata[i], &error))
            g_printerr("a chat was not stored: %s\n", error->message);
        streamed += transcript_streamed_bytes(broker->chats->pdata[i]);
    }
    if (broker->list_changed)
        send_frame(relay_peer(),
                   json_pack("{s:s,s:o}", "event", "list", "list", broker_list(broker)));
    broker->list_changed = false;
    return FRAME_MS + (gint64)streamed / STREAMED_BYTES_PER_MS;
}

static void answer(Broker *broker, const json_t *message)
{
    const json_t *request = json_object_get(message, "request");
    g_autoptr(GError) error = NULL;
    json_t *value = chat_ops_run(broker, request, &error);
    publish_all(broker);
    send_frame(json_get_int(message, "peer", 0),
               json_pack("{s:O?,s:o*,s:o*}", "id", json_object_get(request, "id"), "value", value,
                         "error", error ? json_text(error->message) : NULL));
}

static void receive(Broker *broker, const json_t *message)
{
    static const struct {
        const char *name;
        void (*receive)(Broker *broker, const json_t *message);
    } parts[] = {
        {"ops", answer},
        {"hosts", dsh_hosts_receive},
        {"acp", acp_client_receive},
        {"errands", errands_receive},
        {"calls", chat_calls_receive},
        {"routines", routines_receive},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (json_member_is(message, "to", parts[i].name))
            parts[i].receive(broker, message);
}

/* What no message brings about. Says whether to look again soon. */
static bool tend(Broker *broker)
{
    dsh_hosts_check_time(broker);
    acp_client_check_time(broker);
    bool busy = broker->own_due_us || broker->links->len;
    for (guint i = 0; i < broker->chats->len; i++) {
        delivery_send_queued(broker, broker->chats->pdata[i]);
        turn_check_quiet(broker->chats->pdata[i]);
        busy |= turn_is_running(broker->chats->pdata[i]);
    }
    return busy;
}

/* False when it is time to stop. `*message` is NULL when `wait` has passed. */
static bool next_message(Deadline wait, json_t **message)
{
    LOCK_SCOPE(&inbox.lock);
    while (inbox.open && !inbox.messages.length &&
           deadline_wait(wait, &inbox.posted, &inbox.lock, "a message", NULL))
        continue;
    *message = g_queue_pop_head(&inbox.messages);
    return *message || inbox.open;
}

static void end_turns(Broker *broker)
{
    for (guint i = 0; i < broker->chats->len; i++)
        if (turn_is_running(broker->chats->pdata[i]))
            turn_end(broker->chats->pdata[i], "interrupted", NULL);
    publish_all(broker);
}

static void *run(void *state_dir)
{
    Broker broker = {state_dir, g_build_filename(state_dir, "chats", NULL)};
    broker.chats = transcripts_read(broker.chats_dir);
    g_ptr_array_set_free_func(broker.chats, (GDestroyNotify)transcript_free);
    errands_init(&broker);
    dsh_hosts_init(&broker);
    acp_client_init(&broker);
    g_ptr_array_sort(broker.chats, newest_first);
    chat_files_prune(&broker, LISTED_MAX);
    end_turns(&broker);

    Deadline frame = deadline_in(0, NULL);
    bool unpublished = false, busy = false;
    for (json_t *message;
         next_message(unpublished ? frame : deadline_in(busy ? TICK_MS : G_MAXINT, NULL), &message);
         json_decref(message)) {
        receive(&broker, message);
        busy = tend(&broker);
        unpublished = deadline_left_ms(frame) > 0;
        if (!unpublished)
            frame = deadline_in(publish_all(&broker), NULL);
    }
    end_turns(&broker);
    errands_clear(&broker);
    acp_client_clear(&broker);
    dsh_hosts_clear(&broker);
    json_decref(broker.agents);
    g_ptr_array_unref(broker.chats);
    g_free(broker.chats_dir);
    g_free(state_dir);
    return NULL;
}

bool chat_start(const char *state_dir, GError **error)
{
    chat_calls_observe();
    thread_cond_init(&inbox.posted);
    LOCK_SCOPE(&inbox.lock);
    inbox.open = thread_start(&inbox.thread, run, g_strdup(state_dir));
    return inbox.open || error_set(error, E_LIMIT, "cannot start a thread; try again later");
}

void chat_stop(void)
{
    lock_take(&inbox.lock);
    inbox.open = false;
    pthread_cond_signal(&inbox.posted);
    lock_release(&inbox.lock);
    pthread_join(inbox.thread, NULL);
}

void chat_request(Peer peer, json_t *frame)
{
    broker_post(
        json_pack("{s:s,s:i,s:o}", "to", "ops", "peer", peer, "request", json_deep_copy(frame)));
}

int chat_host_joined(int fd, json_t *hello)
{
    lock_take(&inbox.lock);
    int host = ++inbox.last_host;
    lock_release(&inbox.lock);
    broker_post(json_pack("{s:s,s:i,s:i,s:o}", "to", "hosts", "host", host, "fd", fd_copy(fd),
                          "joined", json_deep_copy(hello)));
    return host;
}

void chat_host_said(int host, json_t *message)
{
    broker_post(
        json_pack("{s:s,s:i,s:o}", "to", "hosts", "host", host, "said", json_deep_copy(message)));
}

void chat_host_left(int host)
{
    broker_post(json_pack("{s:s,s:i,s:b}", "to", "hosts", "host", host, "left", true));
}
