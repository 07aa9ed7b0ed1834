/* client.h: a connection to the daemon of a state directory, for a process with one thread.
 * Every failure to reach it is E_DAEMON. */
#pragma once
#include "net/json_lines.h"

/* Added to a tool's own limit before a silent daemon is given up on. */
enum { CLIENT_PATIENCE_MS = 20000 };

typedef struct {
    int fd;
    LineReader *replies;
    json_t *daemon; /* its answer to our hello: {protocol, version, pid} */
} Client;

/* Reaches a daemon that runs, of any version. NULL when none answers. */
Client *client_attach(const char *state_dir, GError **error);

/* The same, starting one if need be. */
Client *client_start(const char *state_dir, GError **error);

/* The same, for making calls: a daemon of another version is replaced if nobody else uses it, kept
 * if it speaks our protocol, and refused otherwise. */
Client *client_connect(const char *state_dir, GError **error);

void client_free(Client *client);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Client, client_free)

/* Sends `request` (taken) and waits for its reply, which may be a failure. For a connection with
 * nothing else unanswered. Progress, if the request asks for it, goes to stderr. */
json_t *client_request(Client *client, json_t *request, int timeout_ms, GError **error);

/* Words a call that the daemon never answered. Always false. */
bool client_lost(GError **error);

/* Ends the connection, and waits until the daemon has released its lanes. */
void client_hang_up(Client *client);

/* Stops the daemon and our browser, and waits for both. `*stopped` is the daemon's pid, or 0. */
bool client_stop_daemon(const char *state_dir, int *stopped, GError **error);
