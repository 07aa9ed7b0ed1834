/* run_dir.h: the private directory `run` of a state directory, through which our processes find
 * each other. It is apart because a state directory may be one whose mode is not ours to change. */
#pragma once

#include "base/error.h"
#include "os/process.h"

#define RUN_SOCKET "daemon.sock"
#define RUN_KEEPER_SOCKET "keeper.sock"
#define RUN_LOG "daemon.log"
#define RUN_DAEMON_LOCK "daemon.lock" /* held by the daemon for its life */
#define RUN_START_LOCK "start.lock"   /* held by whoever starts, replaces or stops the daemon */
#define RUN_KEEPER_LOCK "keeper.lock" /* held by the keeper for its life */
#define RUN_BROWSER "browser.json"    /* the keeper's record of its browser */

char *run_dir_path(const char *state_dir, const char *name);

/* Makes it, with mode 0700. E_DAEMON if it is another user's, or a symlink. */
bool run_dir_make(const char *state_dir, GError **error);

/* Waits for the lock `name`, and returns the descriptor that holds it, or -1 with E_DAEMON.
 * The lock is the whole process's, so it keeps no two threads apart. */
int run_dir_lock(const char *state_dir, const char *name, unsigned timeout_s, GError **error);

/* Whether `lock`, from run_dir_lock, is still the file `name`. It is not once the state directory
 * has been deleted, even if that was made again. A holder asks this every RUN_DIR_CHECK_MS. */
bool run_dir_lock_stands(const char *state_dir, const char *name, int lock);
enum { RUN_DIR_CHECK_MS = 15000 };

/* The other process that holds the lock `name`, or 0. The holder must not ask: it would let go. */
Pid run_dir_holder(const char *state_dir, const char *name);

/* Sends our stderr to the end of RUN_LOG. */
void run_dir_log_stderr(const char *state_dir);
