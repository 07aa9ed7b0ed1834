/* stop_request.h: hearing that this process is asked to stop: by process_stop, Ctrl+C, or the end
 * of its terminal. */
#pragma once
#include <stdbool.h>

/* Returns a descriptor that is readable when a request has come, and on POSIX when a child has
 * ended too. Call it once, before the first thread; the descriptor lasts as long as the process. */
int stop_request_watch(void);

/* Reads one event from that descriptor, once it is readable: ThreadSanitizer runs no handler during
 * a read. True if it asks us to stop. */
bool stop_request_read(int watch);
