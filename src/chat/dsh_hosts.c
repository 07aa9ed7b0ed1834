/* A session's log breaks when two processes write it. So a chat's fact `root` says where the log
 * is: "own", which only our DSH opens, or "shared", with the `pid` of the user's DSH that has it.
 */
#include <errno.h>
#include <sys/socket.h>

#include "base/process.h"
#include "chat/briefing.h"
#include "chat/broker.h"
#include "net/json_lines.h"

enum { OWN_START_MS = 90000 };

typedef struct {
    int number, fd, pid;
    bool own;
    json_t *source; /* of the settings of its chats */
} Host;

/* A prompt on its way. It waits for a host, and then for its briefing. */
typedef struct {
    char *chat;
    int host; /* 0 while our DSH starts */
    json_t *order;
    Settings *settings;
    Cancel cancel;
    pthread_t thread;
    bool threaded;
} Delivery;

static void host_free(void *data)
{
    Host *host = data;
    fd_close(&host->fd);
    json_decref(host->source);
    g_free(host);
}

static void delivery_free(void *data)
{
    Delivery *delivery = data;
    cancel_raise(&delivery->cancel, E_CANCELLED);
    if (delivery->threaded)
        pthread_join(delivery->thread, NULL);
    g_free(delivery->chat);
    json_decref(delivery->order);
    settings_unref(delivery->settings);
    g_free(delivery);
}

void hosts_init(Broker *broker)
{
    broker->hosts = g_ptr_array_new_with_free_func(host_free);
    broker->deliveries = g_ptr_array_new_with_free_func(delivery_free);
    broker->spent_lanes = json_array();
}

void hosts_clear(Broker *broker)
{
    g_clear_pointer(&broker->own, own_dsh_free);
    g_ptr_array_unref(broker->deliveries);
    g_ptr_array_unref(broker->hosts);
    json_decref(broker->spent_lanes);
}

static Host *host_numbered(const Broker *broker, int number)
{
    for (guint i = 0; i < broker->hosts->len; i++)
        if (((Host *)broker->hosts->pdata[i])->number == number)
            return broker->hosts->pdata[i];
    return NULL;
}

static Host *first_host(const Broker *broker, bool own)
{
    for (guint i = 0; i < broker->hosts->len; i++)
        if (((Host *)broker->hosts->pdata[i])->own == own)
            return broker->hosts->pdata[i];
    return NULL;
}

const char *hosts_kind(const Broker *broker)
{
    return first_host(broker, false) ? "running" : first_host(broker, true) ? "own" : "none";
}

static bool is_writer(const Host *host, const Transcript *chat)
{
    return host->own ? json_member_is(chat->facts, "root", "own")
                     : json_member_is(chat->facts, "root", "shared") &&
                           json_get_int(chat->facts, "pid", 0) == host->pid;
}

static Host *writer_of(const Broker *broker, const Transcript *chat)
{
    for (guint i = 0; i < broker->hosts->len; i++)
        if (is_writer(broker->hosts->pdata[i], chat))
            return broker->hosts->pdata[i];
    return NULL;
}

/* Whether a DSH of the user's may take the chat on. */
static bool is_vacant(const Transcript *chat)
{
    int pid = json_get_int(chat->facts, "pid", 0);
    AUTO_FD int ended = pid ? process_watch(pid) : -1;
    return !json_member_is(chat->facts, "root", "own") && (ended < 0 || fd_wait(ended, 0));
}

static void assign(Transcript *chat, const Host *host)
{
    turn_set_fact(chat, "root", json_string(host ? "shared" : "own"));
    turn_set_fact(chat, "pid", host ? json_integer(host->pid) : NULL);
}

/* Takes `message`. */
static void send_to(const Host *host, const Transcript *chat, json_t *message)
{
    json_auto_t *taken = message;
    json_object_set_new(message, "session", json_string(chat->id));
    if (!lines_write(host->fd, message))
        shutdown(host->fd, SHUT_RDWR);
}

bool hosts_tell(Broker *broker, const Transcript *chat, json_t *message)
{
    const Host *host = writer_of(broker, chat);
    if (host)
        send_to(host, chat, message);
    else
        json_decref(message);
    return host != NULL;
}

static Delivery *delivery_of(const Broker *broker, const char *chat)
{
    for (guint i = 0; i < broker->deliveries->len; i++)
        if (g_str_equal(((Delivery *)broker->deliveries->pdata[i])->chat, chat))
            return broker->deliveries->pdata[i];
    return NULL;
}

static void fail(Broker *broker, Transcript *chat, const char *code, const char *detail)
{
    g_ptr_array_remove(broker->deliveries, delivery_of(broker, chat->id));
    turn_end(chat, code, detail);
}

static void *brief(void *data)
{
    Delivery *delivery = data;
    json_t *briefing = briefing_make(delivery->order, delivery->settings, &delivery->cancel);
    broker_post(json_pack("{s:s,s:s,s:o}", "chat", delivery->chat, "ticket",
                          json_get_text(delivery->order, "ticket"), "briefing", briefing));
    return NULL;
}

void hosts_forget(Broker *broker, const Transcript *chat)
{
    g_autofree char *lane = broker_lane(chat);
    json_array_append_new(broker->spent_lanes, json_string(lane));
}

static json_t *take_idle_lanes(Broker *broker)
{
    for (guint i = 0; i < broker->chats->len; i++) {
        Transcript *other = broker->chats->pdata[i];
        if (turn_is_running(other) || !json_object_get(other->facts, "targetId"))
            continue;
        hosts_forget(broker, other);
        turn_set_fact(other, "targetId", NULL);
    }
    json_t *lanes = broker->spent_lanes;
    broker->spent_lanes = json_array();
    return lanes;
}

static void begin_briefing(Broker *broker, Transcript *chat, Delivery *delivery, const Host *host)
{
    g_autoptr(GError) error = NULL;
    json_auto_t *source = json_copy(host->source);
    json_object_set(source, "cwd", json_object_get(chat->facts, "workspace"));
    delivery->host = host->number;
    delivery->settings = settings_resolve(source, &error);
    if (!delivery->settings) {
        fail(broker, chat, "badSettings", error->message);
        return;
    }
    g_autofree char *lane = broker_lane(chat), *ticket = g_uuid_string_random();
    delivery->order = json_deep_copy(chat->facts);
    json_object_update_new(delivery->order,
                           json_deep_copy(json_object_get(chat->facts, "pending")));
    json_object_update_new(delivery->order,
                           json_pack("{s:s,s:s,s:o}", "lane", lane, "ticket", ticket, "idleLanes",
                                     take_idle_lanes(broker)));
    delivery->threaded = pthread_create(&delivery->thread, NULL, brief, delivery) == 0;
    if (!delivery->threaded)
        fail(broker, chat, "dshFailed", "the daemon cannot start a thread");
}

static void on_briefing(Broker *broker, const json_t *message)
{
    Transcript *chat = broker_find(broker, json_get_text(message, "chat"));
    Delivery *delivery = chat ? delivery_of(broker, chat->id) : NULL;
    if (!delivery || !json_member_is(delivery->order, "ticket", json_get_text(message, "ticket")))
        return;
    json_t *pending = json_object_get(chat->facts, "pending");
    const json_t *briefing = json_object_get(message, "briefing");
    json_object_set(pending, "told", json_object_get(briefing, "told"));
    hosts_tell(broker, chat,
               json_pack("{s:s,s:s,s:s,s:s,s:s}", "event", "prompt", "cwd",
                         json_get_text(chat->facts, "workspace"), "id",
                         json_get_text(pending, "id"), "text", json_get_text(pending, "text"),
                         "briefing", json_get_text(briefing, "text")));
    g_ptr_array_remove(broker->deliveries, delivery);
}

static void on_own_ended(const char *output)
{
    broker_post(json_pack("{s:o}", "ownEnded", json_text(output)));
}

static void start_own(Broker *broker, Transcript *chat)
{
    g_autoptr(GError) error = NULL;
    bool missing;
    if (broker->own)
        return;
    broker->own = own_dsh_start(broker->state_dir, on_own_ended, &missing, &error);
    if (broker->own)
        broker->own_due_us = g_get_monotonic_time() + (gint64)OWN_START_MS * 1000;
    else
        fail(broker, chat, missing ? "noDsh" : "dshFailed", error->message);
}

/* With its DSH gone, a chat of the shared root goes on in a copy. Writing the original would be
 * unsafe, since the user may start that DSH at any moment. */
static bool move_to_own(const Broker *broker, Transcript *chat, GError **error)
{
    const char *log = json_get_text(chat->facts, "log");
    if (json_member_is(chat->facts, "root", "shared") && g_file_test(log, G_FILE_TEST_EXISTS) &&
        !own_dsh_adopt(broker->state_dir, log, error))
        return false;
    assign(chat, NULL);
    return true;
}

static void find_host(Broker *broker, Transcript *chat, Delivery *delivery)
{
    g_autoptr(GError) error = NULL;
    Host *host = writer_of(broker, chat);
    if (!host && is_vacant(chat) && (host = first_host(broker, false)))
        assign(chat, host);
    if (!host && (host = first_host(broker, true)) && !move_to_own(broker, chat, &error))
        fail(broker, chat, "dshFailed", error->message);
    else if (host)
        begin_briefing(broker, chat, delivery, host);
    else
        start_own(broker, chat);
}

void hosts_deliver(Broker *broker, Transcript *chat)
{
    const char *workspace = json_get_text(chat->facts, "workspace");
    turn_begin(chat, "starting");
    if (g_mkdir_with_parents(workspace, 0700) != 0) {
        g_autofree char *why = g_strdup_printf("%s: %s", workspace, g_strerror(errno));
        turn_end(chat, "noWorkspace", why);
        return;
    }
    Delivery *delivery = g_new0(Delivery, 1);
    delivery->chat = g_strdup(chat->id);
    g_ptr_array_add(broker->deliveries, delivery);
    find_host(broker, chat, delivery);
}

void hosts_cancel(Broker *broker, Transcript *chat)
{
    if (delivery_of(broker, chat->id) ||
        !hosts_tell(broker, chat, json_pack("{s:s}", "event", "cancel")))
        fail(broker, chat, "stopped", NULL);
}

/* Gives each prompt that waits for a host another try, or else ends it with `failure`. */
static void serve_waiting(Broker *broker, const char *failure)
{
    for (guint i = broker->deliveries->len; i-- > 0;) {
        Delivery *delivery = broker->deliveries->pdata[i];
        Transcript *chat = broker_find(broker, delivery->chat);
        if (!delivery->host && failure)
            fail(broker, chat, "dshFailed", failure);
        else if (!delivery->host)
            find_host(broker, chat, delivery);
    }
}

static void on_joined(Broker *broker, const json_t *message)
{
    const json_t *hello = json_object_get(message, "joined");
    Host *host = g_new(Host, 1);
    *host = (Host){json_get_int(message, "host", 0), json_get_int(message, "fd", 0),
                   json_get_int(hello, "pid", 0), json_get_bool(hello, "own", false),
                   json_incref(json_object_get(hello, "settings"))};
    g_ptr_array_add(broker->hosts, host);
    if (host->own)
        broker->own_due_us = 0;
    serve_waiting(broker, NULL);
}

static void on_left(Broker *broker, Host *host)
{
    for (guint i = 0; i < broker->chats->len; i++) {
        Transcript *chat = broker->chats->pdata[i];
        if (is_writer(host, chat) && turn_is_running(chat))
            fail(broker, chat, "interrupted", NULL);
    }
    if (host->own && broker->own)
        own_dsh_interrupt(broker->own);
    g_ptr_array_remove(broker->hosts, host);
}

static void on_own_exit(Broker *broker, const char *output)
{
    bool never_joined = broker->own_due_us != 0;
    Host *host = first_host(broker, true);
    if (host)
        on_left(broker, host);
    g_clear_pointer(&broker->own, own_dsh_free);
    broker->own_due_us = 0;
    serve_waiting(broker, never_joined ? output : NULL);
}

void hosts_check_time(Broker *broker)
{
    if (broker->own_due_us && g_get_monotonic_time() > broker->own_due_us)
        own_dsh_interrupt(broker->own);
}

/* DSH has the session in memory, for our prompt or because the user opened it there. */
static void on_opened(Transcript *chat, const Host *host, const json_t *said)
{
    transcript_items(chat);
    /* A DSH that was killed has lost its last events, and gives their numbers again. */
    chat->seq = MIN(chat->seq, json_get_int(said, "events", 0) - 1);
    turn_set_fact(chat, "log", json_incref(json_object_get(said, "log")));
    send_to(host, chat, json_pack("{s:s,s:I}", "event", "follow", "after", chat->seq));
}

static void on_said(Broker *broker, const Host *host, const json_t *said)
{
    Transcript *chat = broker_find(broker, json_get_text(said, "session"));
    const char *type = json_get_text(said, "type");
    if (chat && !host->own && g_str_equal(type, "opened") && is_vacant(chat))
        assign(chat, host);
    if (!chat || !is_writer(host, chat))
        return;
    broker->list_changed |= !g_str_equal(type, "event");
    if (g_str_equal(type, "event")) {
        turn_apply(chat, json_object_get(said, "event"));
    } else if (g_str_equal(type, "opened")) {
        on_opened(chat, host, said);
    } else if (g_str_equal(type, "running")) {
        turn_retract_interruption(chat);
        turn_begin(chat, "working");
    } else if (g_str_equal(type, "ask")) {
        turn_ask(chat, said, true);
    } else if (g_str_equal(type, "withdrawn")) {
        turn_settle(chat, json_get_text(said, "id"), "lapsed", NULL);
    } else if (g_str_equal(type, "idle") && turn_is_running(chat)) {
        fail(broker, chat, "stopped", NULL);
    } else if (g_str_equal(type, "failed")) {
        fail(broker, chat, "dshFailed", json_get_text(said, "message"));
    }
}

void hosts_receive(Broker *broker, const json_t *message)
{
    Host *host = host_numbered(broker, json_get_int(message, "host", 0));
    broker->list_changed |= !json_object_get(message, "said");
    if (json_object_get(message, "briefing"))
        on_briefing(broker, message);
    else if (json_object_get(message, "joined"))
        on_joined(broker, message);
    else if (json_object_get(message, "ownEnded"))
        on_own_exit(broker, json_get_text(message, "ownEnded"));
    else if (host && json_object_get(message, "left"))
        on_left(broker, host);
    else if (host)
        on_said(broker, host, json_object_get(message, "said"));
}
