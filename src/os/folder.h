/* folder.h: working inside a folder that is held open, so that no part of its path can be swapped
 * for a link meanwhile. A `name` is one part of a path. All fail with errno set. */
#pragma once
#include <stdbool.h>

/* A descriptor, or -1. The path may pass through links. */
int folder_open(const char *path);

/* Opens the folder `name` in it, after making it if need be. ELOOP or ENOTDIR for a link or a
 * file. */
int folder_enter(int folder, const char *name);

/* False with ENOENT when nothing, not even a broken link, has that name. */
bool folder_has(int folder, const char *name);

/* A descriptor for writing a new file that is its owner's alone, or -1. */
int folder_create(int folder, const char *name);

/* These never replace: EEXIST. The second makes the file its owner's alone, and fails with EXDEV
 * for one on another disk. */
bool folder_rename(int folder, const char *name, const char *new_name);
bool folder_take(int folder, const char *source_path, const char *name);

void folder_remove(int folder, const char *name);
