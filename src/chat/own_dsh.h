/* own_dsh.h: the DSH that the daemon starts when none is running. It has no port, keeps its
 * sessions in the state directory, where no other DSH writes, and ends with the daemon. */
#pragma once
#include "base/error.h"

typedef struct OwnDsh OwnDsh;

/* Called once, on another thread, with the end of what DSH wrote to stderr. */
typedef void (*OwnDshEnded)(const char *output);

/* On failure, `*missing` says whether that is for want of the program. */
OwnDsh *own_dsh_start(const char *state_dir, OwnDshEnded ended, bool *missing, GError **error);

/* Asks it to end, without waiting. */
void own_dsh_interrupt(OwnDsh *dsh);

/* Ends it, and waits for that. */
void own_dsh_free(OwnDsh *dsh);

/* Copies a session's log from another DSH's root into ours, so that we can go on with it. */
bool own_dsh_adopt(const char *state_dir, const char *log, GError **error);
