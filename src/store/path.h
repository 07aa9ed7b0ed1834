/* path.h: files that a model names. A relative name starts at the given directory. */
#pragma once
#include "base/error.h"
#include "os/platform.h"

/* Whether that system takes each part of the path for an ordinary name. Windows takes "NUL" for a
 * device, and "a:b" for a stream. The functions below treat such a path as outside. Pure. */
bool path_is_plain(Platform platform, const char *relative);

/* Writes a new 0600 file inside `dir`, making 0700 directories on the way, and returns its
 * absolute path. E_POLICY_DENIED when `name` leaves `dir`, passes a symlink or exists already. */
char *path_write_new(const char *dir, const char *name, const void *bytes, size_t size,
                     GError **error);

/* As path_write_new, with the chunks that `next` gives until it returns NULL. The file has its
 * name only once it is whole; if `next` sets its error, no file is left. */
typedef GBytes *(*ChunkSource)(void *data, GError **error);
char *path_write_chunks(const char *dir, const char *name, ChunkSource next, void *data,
                        GError **error);

/* Opens a new, empty file by the rules of path_write_new, for reading and writing. Returns its
 * descriptor and sets `*path`, or returns -1. */
int path_open_new(const char *dir, const char *name, char **path, GError **error);

/* The real path of the regular file that `name` gives inside `dir`. E_POLICY_DENIED when it, or a
 * symlink on the way, leaves `dir`; E_BAD_ARG when it is absent or not a regular file. */
char *path_resolve_file(const char *dir, const char *name, GError **error);

/* The same for a directory below `dir`, of at most 10,000 entries and with no symlink in it. NULL
 * with no error if `name` is no directory. */
char *path_resolve_folder(const char *dir, const char *name, GError **error);

/* One harmless path component, never empty or hidden, from a name that a page chose. */
char *path_safe_name(const char *suggested);

/* Moves `source` into `dir` as a 0600 file under the safe form of
 * `suggested`, numbered like "a (2).csv" if that is taken. Returns its absolute path. */
char *path_move_unique(const char *source, const char *dir, const char *suggested, GError **error);
