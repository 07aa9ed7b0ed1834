#include "daemon/client.h"

#include <errno.h>
#include <stdio.h>

#include "browser/launch/launch.h"
#include "daemon/protocol.h"
#include "os/fd.h"
#include "os/local_socket.h"
#include "os/process.h"
#include "os/self.h"
#include "os/spawn.h"
#include "store/run_dir.h"

enum { ANSWER_MS = 10000, START_MS = 20000, STOP_MS = 15000, START_LOCK_S = 45 };

void client_free(Client *client)
{
    fd_close(&client->fd);
    json_lines_free(client->replies);
    json_decref(client->daemon);
    g_free(client);
}

bool client_lost(GError **error)
{
    return error_set(error, E_DAEMON,
                     "the daemon ended or froze before it answered (acted: unknown); look at the "
                     "page before repeating anything, and run `bh daemon stop` if this goes on");
}

json_t *client_request(Client *client, json_t *request, int timeout_ms, GError **error)
{
    bool sent = json_lines_write(client->fd, request);
    json_decref(request);
    Deadline deadline = deadline_in(timeout_ms, NULL);
    json_t *reply = sent ? json_lines_read(client->replies, deadline, NULL) : NULL;
    while (json_get_string(reply, "progress")) {
        fprintf(stderr, "%s\n", json_get_string(reply, "progress"));
        json_decref(reply);
        reply = json_lines_read(client->replies, deadline, NULL);
    }
    if (!reply)
        client_lost(error);
    return reply;
}

/* `*frozen` tells a daemon that is silent from one that is absent or ending. */
static Client *greet(const char *state_dir, bool *frozen, GError **error)
{
    g_autofree char *socket = run_dir_path(state_dir, RUN_SOCKET);
    int fd = local_socket_connect(socket);
    if (fd < 0) {
        error_set(error, E_DAEMON, "cannot connect to %s (%s); run `bh doctor`", socket,
                  g_strerror(errno));
        return NULL;
    }
    g_autoptr(Client) client = g_new(Client, 1);
    *client = (Client){fd, json_lines_new(fd, PROTOCOL_MAX_REPLY)};
    Deadline deadline = deadline_in(ANSWER_MS, NULL);
    client->daemon =
        client_request(client, json_pack("{s:s, s:i}", "op", "hello", "protocol", PROTOCOL_VERSION),
                       ANSWER_MS, NULL);
    if (client->daemon)
        return g_steal_pointer(&client);
    *frozen = !deadline_left_ms(deadline);
    error_set(error, E_DAEMON, "the daemon does not answer; run `bh daemon stop`, then try again");
    return NULL;
}

Client *client_attach(const char *state_dir, GError **error)
{
    bool frozen = false;
    return greet(state_dir, &frozen, error);
}

static bool spawn_daemon(const char *state_dir, GError **error)
{
    const char *args[] = {"daemon", "run", "--detached", "--json", "--state-dir", state_dir, NULL};
    AUTO_FD int out = -1;
    if (!spawn_detached(args, NULL, &out, error))
        return false;
    g_autoptr(LineReader) reader = json_lines_new(out, LINES_MAX_REQUEST);
    json_auto_t *report = json_lines_read(reader, deadline_in(START_MS, NULL), NULL);
    return json_get_bool(report, "ok", false) ||
           error_set(error, E_DAEMON, "%s",
                     json_get_string(json_object_get(report, "error"), "message")
                         ?: "the daemon did not start; run `bh daemon run` to see why");
}

static bool is_ours(const Client *client)
{
    return json_member_is(client->daemon, "version", self_version());
}

/* Asks a daemon of another version to make way. True once it has. */
static bool take_over(Client *client)
{
    json_auto_t *reply =
        client_request(client, json_pack("{s:s}", "op", "handover"), ANSWER_MS, NULL);
    if (!json_get_bool(reply, "ok", false))
        return false;
    process_wait(json_get_int(client->daemon, "pid", 0), STOP_MS);
    return true;
}

static Client *reach(const char *state_dir, bool any_version, GError **error)
{
    bool frozen = false;
    g_autoptr(GError) cause = NULL;
    g_autoptr(Client) client = greet(state_dir, &frozen, &cause);
    if (client && (any_version || is_ours(client)))
        return g_steal_pointer(&client);
    if (frozen) {
        error_pass(error, g_steal_pointer(&cause));
        return NULL;
    }

    /* Until the daemon has seen this connection end, it keeps the daemon from stepping down. */
    if (client)
        client_hang_up(client);
    g_clear_pointer(&client, client_free);

    /* Whoever held the lock before us has probably done the work. */
    AUTO_FD int turn = run_dir_make(state_dir, error)
                           ? run_dir_lock(state_dir, RUN_START_LOCK, START_LOCK_S, error)
                           : -1;
    if (turn < 0)
        return NULL;
    client = client_attach(state_dir, NULL);
    if (client && (any_version || is_ours(client) || !take_over(client)))
        return g_steal_pointer(&client);
    return spawn_daemon(state_dir, error) ? client_attach(state_dir, error) : NULL;
}

Client *client_start(const char *state_dir, GError **error)
{
    return reach(state_dir, true, error);
}

Client *client_connect(const char *state_dir, GError **error)
{
    g_autoptr(Client) client = reach(state_dir, false, error);
    if (!client || json_get_int(client->daemon, "protocol", 0) == PROTOCOL_VERSION)
        return g_steal_pointer(&client);
    error_set(error, E_DAEMON,
              "the daemon is bh %.40s and in use, and this is bh %s; close its clients, or run "
              "`bh daemon stop`",
              json_get_text(client->daemon, "version"), self_version());
    return NULL;
}

void client_hang_up(Client *client)
{
    local_socket_finish(client->fd);
    Deadline deadline = deadline_in(ANSWER_MS, NULL);
    for (json_t *reply; (reply = json_lines_read(client->replies, deadline, NULL));)
        json_decref(reply);
}

bool client_stop_daemon(const char *state_dir, int *stopped, GError **error)
{
    *stopped = 0;
    g_autofree char *run_dir = run_dir_path(state_dir, NULL);
    if (!g_file_test(run_dir, G_FILE_TEST_EXISTS))
        return true;

    /* The lock keeps a keeper from replacing a daemon that had to be killed. A signal, unlike a
     * request, is understood by every version. */
    AUTO_FD int turn = run_dir_lock(state_dir, RUN_START_LOCK, START_LOCK_S, error);
    if (turn < 0)
        return false;
    *stopped = run_dir_holder(state_dir, RUN_DAEMON_LOCK);
    bool ended = process_stop(*stopped, STOP_TERMINATE, STOP_MS);
    return (launch_stop(state_dir) && ended) ||
           error_set(error, E_DAEMON,
                     "the daemon or its browser could not be stopped; `bh daemon status` names the "
                     "processes to end");
}
