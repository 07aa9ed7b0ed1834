/* protocol.h: what both ends of the daemon's socket agree on. docs/reference/protocol.md has the
 * messages. */
#pragma once

enum {
    /* Raised for a change that an older peer would misread. `hello` and `handover` never change. */
    PROTOCOL_VERSION = 1,
    PROTOCOL_MAX_REPLY = 256 * 1024 * 1024,
    PROTOCOL_MAX_RUNNING = 256, /* unanswered requests on one connection */
    PROTOCOL_LAUNCH_MS = 60000,
};
