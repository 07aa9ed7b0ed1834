/* connection.h: the daemon's clients. Each has a thread that reads, and a thread for each running
 * request, so a client that stops reading holds up only itself. Safe on any thread. */
#pragma once
#include <stdbool.h>

/* All the connections of one daemon. */
typedef struct Hub Hub;

/* Borrows `state_dir`. */
Hub *hub_new(const char *state_dir);

/* Ends every connection, cancelling its calls, and waits for their threads. */
void hub_free(Hub *hub);

/* Takes `fd`. */
void hub_serve(Hub *hub, int fd);

/* If there has been no client for `idle_ms`, refuses all later ones and returns true. */
bool hub_close_if_idle(Hub *hub, int idle_ms);

/* Whether a client of another version was promised our place. SIGTERM has then been raised. */
bool hub_stepped_down(Hub *hub);
