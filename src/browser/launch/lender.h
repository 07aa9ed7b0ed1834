/* lender.h: lending a browser's DevTools pipe over a local socket, to one borrower at a time.
 *
 * A pipe is one connection for the browser's whole life. So each borrower works under a browser
 * session of its own, which is detached when it leaves: that undoes all that it had switched on,
 * as the closing of a WebSocket does, and keeps the tabs.
 *
 * A borrower first reads one line, {"sessionId"}, and puts that id on its commands for the browser
 * itself. After that line, the socket carries the pipe's bytes both ways. A new borrower replaces
 * the one before it. A keeper outlives an upgrade, so later daemons must understand all this. */
#pragma once
#include "net/link.h"

enum {
    /* At 100 MB, Chromium stops reading its pipe for good. */
    LENDER_COMMAND_MAX = 99 << 20,
    LENDER_BACKLOG_MAX = LINK_MESSAGE_MAX + (64 << 20),
};

typedef struct Lender Lender;

/* It borrows the descriptors. */
typedef struct {
    int listener; /* of local_socket_listen */
    int to_browser, from_browser;
    void (*lost)(void); /* the browser has closed the pipe, or refuses a session; called once */
} LenderPlan;

/* Serves on a thread of its own. A borrower is dropped for a command past LENDER_COMMAND_MAX, and
 * for leaving more than LENDER_BACKLOG_MAX unread. NULL with E_LIMIT. */
Lender *lender_start(LenderPlan plan, GError **error);

/* Drops the borrower, and frees `lender`. */
void lender_stop(Lender *lender);
