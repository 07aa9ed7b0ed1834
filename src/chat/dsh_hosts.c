/* A session's log breaks when two processes write it. So a chat's fact `root` says where the log
 * is: "own", which only our DSH opens, or "shared", with the `pid` of the user's DSH that has it.
 */
#include "chat/dsh_hosts.h"

#include "base/clock.h"
#include "chat/agent_list.h"
#include "chat/briefing.h"
#include "chat/dsh_events.h"
#include "chat/own_dsh.h"
#include "net/json_lines.h"
#include "os/fd.h"
#include "os/local_socket.h"
#include "os/process.h"

enum { OWN_START_MS = 90000 };

typedef struct {
    int number, fd, pid;
    bool own;
    json_t *source; /* of the settings of its chats */
} Host;

static void host_free(void *data)
{
    Host *host = data;
    fd_close(&host->fd);
    json_decref(host->source);
    g_free(host);
}

void dsh_hosts_init(Broker *broker)
{
    broker->hosts = g_ptr_array_new_with_free_func(host_free);
    broker->hostless = json_object();
}

void dsh_hosts_clear(Broker *broker)
{
    g_clear_pointer(&broker->own, agent_process_free);
    g_ptr_array_unref(broker->hosts);
    json_decref(broker->hostless);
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

const char *dsh_hosts_kind(const Broker *broker)
{
    return first_host(broker, false) ? "running" : first_host(broker, true) ? "own" : "none";
}

static bool is_writer(const Host *host, const Transcript *chat)
{
    if (json_member_is(chat->facts, "via", "acp"))
        return false;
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
    return !json_member_is(chat->facts, "root", "own") &&
           !json_member_is(chat->facts, "via", "acp") &&
           process_has_ended(json_get_int(chat->facts, "pid", 0));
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
    if (!json_lines_write(host->fd, message))
        local_socket_break(host->fd);
}

/* Takes `message`. False when no DSH has the chat open. */
static bool tell(const Broker *broker, const Transcript *chat, json_t *message)
{
    const Host *host = writer_of(broker, chat);
    if (host)
        send_to(host, chat, message);
    else
        json_decref(message);
    return host != NULL;
}

void dsh_hosts_answer(Broker *broker, const Transcript *chat, const char *id, json_t *answer)
{
    tell(broker, chat, json_pack("{s:s,s:s,s:o}", "event", "answer", "id", id, "answer", answer));
}

/* Whether the chat's prompt was still on its way. */
static bool recall(Broker *broker, const Transcript *chat)
{
    return json_object_del(broker->hostless, chat->id) == 0 || errand_drop(broker, chat);
}

static void fail(Broker *broker, Transcript *chat, const char *code, const char *detail)
{
    recall(broker, chat);
    turn_end(chat, code, detail);
}

static void on_briefing(Broker *broker, Transcript *chat, const json_t *briefing)
{
    json_t *pending = json_object_get(chat->facts, "pending");
    json_object_set(pending, "told", json_object_get(briefing, "told"));
    tell(broker, chat,
         json_pack("{s:s,s:s,s:s,s:s,s:s}", "event", "prompt", "cwd",
                   json_get_text(chat->facts, "workspace"), "id", json_get_text(pending, "id"),
                   "text", json_get_text(pending, "text"), "briefing",
                   json_get_text(briefing, "text")));
}

static void on_own_ended(G_GNUC_UNUSED int number, const char *output)
{
    broker_post(json_pack("{s:s,s:o}", "to", "hosts", "ownEnded", json_text(output)));
}

static void start_own(Broker *broker, Transcript *chat)
{
    g_autoptr(GError) error = NULL;
    const char *program = json_get_string(agent_list_get(broker->agents, AGENT_DSH), "program");
    json_object_set(broker->hostless, chat->id, json_true());
    if (broker->own)
        return;
    broker->own = program ? own_dsh_start(program, broker->state_dir, on_own_ended, &error) : NULL;
    if (broker->own)
        broker->own_due_us = clock_now_us() + (gint64)OWN_START_MS * 1000;
    else
        fail(broker, chat, error ? "dshFailed" : "noAgent", error ? error->message : NULL);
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

void dsh_hosts_deliver(Broker *broker, Transcript *chat)
{
    g_autoptr(GError) error = NULL;
    Host *host = writer_of(broker, chat);
    if (!host && is_vacant(chat) && (host = first_host(broker, false)))
        assign(chat, host);
    if (!host && (host = first_host(broker, true)) && !move_to_own(broker, chat, &error))
        fail(broker, chat, "dshFailed", error->message);
    else if (host)
        briefing_begin(broker, chat, host->source, on_briefing);
    else
        start_own(broker, chat);
}

void dsh_hosts_cancel(Broker *broker, Transcript *chat)
{
    if (recall(broker, chat) || !tell(broker, chat, json_pack("{s:s}", "event", "cancel")))
        turn_end(chat, "stopped", NULL);
}

/* Gives each prompt that waits for a host another try, or else ends it with `failure`. */
static void serve_waiting(Broker *broker, const char *failure)
{
    json_auto_t *waiting = broker->hostless;
    broker->hostless = json_object();
    const char *id;
    json_t *unused;
    json_object_foreach (waiting, id, unused) {
        if (failure)
            turn_end(broker_find(broker, id), "dshFailed", failure);
        else
            dsh_hosts_deliver(broker, broker_find(broker, id));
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
    broker_find_agents(broker);
    serve_waiting(broker, NULL);
}

static void on_left(Broker *broker, Host *host)
{
    for (guint i = 0; i < broker->chats->len; i++) {
        Transcript *chat = broker->chats->pdata[i];
        if (is_writer(host, chat) && turn_is_running(chat) &&
            !json_object_get(chat->facts, "routine"))
            fail(broker, chat, "interrupted", NULL);
    }
    if (host->own && broker->own)
        agent_process_interrupt(broker->own);
    g_ptr_array_remove(broker->hosts, host);
}

static void on_own_exit(Broker *broker, const char *output)
{
    bool never_joined = broker->own_due_us != 0;
    Host *host = first_host(broker, true);
    if (host)
        on_left(broker, host);
    g_clear_pointer(&broker->own, agent_process_free);
    broker->own_due_us = 0;
    serve_waiting(broker, never_joined ? output : NULL);
}

void dsh_hosts_check_time(Broker *broker)
{
    if (broker->own_due_us && clock_now_us() > broker->own_due_us)
        agent_process_interrupt(broker->own);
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
        dsh_events_apply(chat, json_object_get(said, "event"));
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
    } else if (g_str_equal(type, "unfit")) {
        fail(broker, chat, "dshTooNew", NULL);
    } else if (g_str_equal(type, "failed")) {
        fail(broker, chat, "dshFailed", json_get_text(said, "message"));
    }
}

void dsh_hosts_receive(Broker *broker, const json_t *message)
{
    Host *host = host_numbered(broker, json_get_int(message, "host", 0));
    broker->list_changed |= !json_object_get(message, "said");
    if (json_object_get(message, "joined"))
        on_joined(broker, message);
    else if (json_object_get(message, "ownEnded"))
        on_own_exit(broker, json_get_text(message, "ownEnded"));
    else if (host && json_object_get(message, "left"))
        on_left(broker, host);
    else if (host)
        on_said(broker, host, json_object_get(message, "said"));
}
