/* keeper.h: the small process that owns a launched browser, so that a crashed daemon loses no tab.
 * It starts a daemon again when one ends. It stops the browser when it is asked to stop, as a
 * daemon asks before a clean exit, and when no daemon will stay up. If it is killed, so is the
 * browser. */
#pragma once

/* How long a browser gets to save its profile before it is killed. */
enum { KEEPER_GRACE_MS = 10000 };

/* The whole process; returns its exit status. It reads one line from stdin,
 *   {stateDir, argv, env, port, record}
 * and answers with one on stdout: the browser's record, or {error}. If nobody waits for that answer
 * any longer, the launch is given up.
 *
 * It holds the browser's DevTools pipe, and lends that at RUN_KEEPER_SOCKET (lender.h). With `port`
 * true, the browser gets a debugging port instead. While the browser runs, RUN_BROWSER is its
 * record: `record` plus {pid, keeperPid}, and {product} for a pipe or {ws, cdpUrl} for a port. */
int keeper_main(void);
