/* spawn.h: starting other processes. A program is named by its absolute path. It inherits no
 * descriptor but those that are named here. */
#pragma once
#include <glib.h>

#include "os/process.h"

/* Runs `bh` with `args` (ending with NULL) apart from us and our terminal, as nobody's child. Its
 * stdout is the pipe `*out`, and its stdin the pipe `*in` if `in` is given. */
bool spawn_detached(const char *const *args, int *in, int *out, GError **error);

typedef enum {
    PIPE_IN = 1,
    PIPE_OUT = 2,
    PIPE_ERR = 4,
    PIPE_EXTRA = 8, /* two more: the child reads its descriptor 3, and writes to its 4 */
} ChildPipes;

typedef struct {
    char **argv;     /* "bh" as the first is this program */
    char **env;      /* NULL for ours */
    const char *dir; /* NULL for ours */
    ChildPipes pipes;
    /* Windows has no such descriptors, so there PIPE_EXTRA gives the child a first argument: this,
     * then the numbers of two handles as READ,WRITE. */
    const char *extra_option;
} ChildPlan;

typedef struct {
    Pid pid;
    int in, out, err, extra_in, extra_out; /* -1 for those that are no pipes */
    int tie;      /* when this closes, the child is killed, and whatever it started */
    Pid watchman; /* POSIX: the process that does that killing */
} Child;

/* Starts a child that cannot outlive this process. NULL with `error` set. */
Child *spawn_child(ChildPlan plan, GError **error);

/* Kills what is left of the child and of what it started, and waits for that. */
void spawn_end(Child *child);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Child, spawn_end)

/* Makes orphaned descendants our children where the system can, so that spawn_end waits for them.
 * Such a process calls spawn_reap_orphans when stop_request_read says that a child has ended. */
void spawn_adopt_orphans(void);
void spawn_reap_orphans(const Child *spared);
