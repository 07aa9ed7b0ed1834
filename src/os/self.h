/* self.h: this process: its set-up, its version and its program file. */
#pragma once
#include <glib.h>
#include <stdbool.h>

/* Prepares the C library, the signals and the console. Call it first in main. Returns the
 * arguments after the program's name, in UTF-8 on Windows; borrowed. */
char **self_init(int argc, char **argv);

/* The release and the build, such as "0.1.0+3fa9c2d1". Borrowed. */
const char *self_version(void);

/* The absolute path of this program. */
char *self_program(GError **error);

/* A path by which others can run this very build while we live, on Linux even after an upgrade. */
char *self_running_program(void);

bool self_is_root(void);

/* Ends the pipe that a detached process reports on. */
void self_close_stdout(void);

/* Sends stderr to the file `fd` from now on. */
void self_redirect_stderr(int fd);

/* From now on it can open no file or socket and write to no file, where the system can forbid that.
 * Its standard streams stay. */
void self_confine(void);

/* Gives freed memory back to the system. */
void self_trim_memory(void);

/* Fills at most 256 bytes with what nobody can guess. */
bool self_random(void *bytes, size_t size);
