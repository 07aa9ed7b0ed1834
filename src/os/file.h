/* file.h: files by their paths. What is made here is for its owner alone. Unless a function takes
 * a GError, it fails with errno set. A "link" is a symlink or, on Windows, a junction too. */
#pragma once
#include <glib.h>
#include <stdbool.h>

typedef enum {
    OPEN_READ = 0,
    OPEN_WRITE = 1, /* and read */
    OPEN_CREATE = 2 | OPEN_WRITE,
    OPEN_APPEND = 4 | OPEN_WRITE,
    OPEN_EMPTY = 8 | OPEN_WRITE,
    OPEN_NEW = 16 | OPEN_CREATE, /* EEXIST if there is one */
    OPEN_NO_LINK = 32,           /* the last part of the path must not be a link */
} OpenFlags;

/* A descriptor, or -1. */
int file_open(const char *path, OpenFlags flags);

/* These take such a descriptor. */
gint64 file_size(int fd);
gssize file_read_at(int fd, void *bytes, size_t size, gint64 offset);
bool file_write_at(int fd, const void *bytes, size_t size, gint64 offset);
bool file_truncate(int fd, gint64 size);
bool file_sync(int fd);

typedef enum { FILE_ABSENT, FILE_REGULAR, FILE_FOLDER, FILE_LINK, FILE_SPECIAL } FileKind;

typedef struct {
    FileKind kind; /* with FILE_ABSENT, errno says why */
    gint64 size;
    gint64 modified_us; /* its content; a program can set this */
    gint64 changed_us;  /* its content, name or owner */
} FileInfo;

/* Of what a link leads to, and of the link itself. */
FileInfo file_info(const char *path);
FileInfo file_own_info(const char *path);

/* `path` from the absolute folder `base`, with no "." or "..", going by its text alone. Pure. */
char *file_absolute_path(const char *path, const char *base);

/* The absolute path with no link in it; NULL if there is no such file. */
char *file_real_path(const char *path);

/* Makes it and those above it, unless they exist. */
bool file_make_folder(const char *path);

/* Shuts others out of a folder. EPERM if it is a link, or another user's. */
bool file_make_private(const char *path);

/* Whether the user may write to it, and run it. */
bool file_is_writable(const char *path);
bool file_is_program(const char *path);

typedef enum {
    SAVE_WHOLE = 0,       /* a reader finds the old content or the new, never a part */
    SAVE_IN_PLACE = 1,    /* not so, but quicker, and with no temporary file beside it */
    SAVE_DURABLE = 2,     /* on the disk before this returns */
    SAVE_KEEP_ACCESS = 4, /* a file that exists keeps its permissions */
    SAVE_PROGRAM = 8,
} SaveFlags;

/* Makes or replaces the file. A negative `size` is that of a string. */
bool file_save(const char *path, const char *bytes, gssize size, SaveFlags flags, GError **error);

/* Replaces `to`, on the same disk. */
bool file_rename(const char *from, const char *to);
