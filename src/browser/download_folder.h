/* download_folder.h: finding a download's file on this machine, for downloads.c. */
#pragma once
#include "base/settings.h"

typedef struct {
    const char *name; /* the browser numbers it, as "a (1).csv", when that is taken */
    gint64 since_us;  /* on the wall clock: an older file is somebody else's */
    gint64 bytes;
} DownloadClues;

/* Where a browser usually saves; or the one folder for isolated contexts, which this makes. */
GStrv download_folders(const Settings *settings, bool isolated);

/* `told`, the path that the browser gave, if the file there fits the clues. With NULL for it, the
 * one file in `folders` that does. The result has no link in it. NULL when there is none, or any
 * doubt. The clues are the browser's too, so this shows nothing of whose folder that is. */
char *download_find(const char *told, GStrv folders, DownloadClues clues);
