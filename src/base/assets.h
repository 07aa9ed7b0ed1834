/* assets.h: the project's files that the binary carries. */
#pragma once
#include <stddef.h>

typedef struct {
    const char *path; /* from the project's root */
    size_t size;
    const char *data; /* followed by a NUL that `size` does not count */
} Asset;

/* Ends with a row whose path is NULL. */
extern const Asset asset_table[];

/* The content of `path`, borrowed. A path that the build did not embed is a bug, and aborts. */
const char *asset_text(const char *path);

/* The text of the function `name`, with which the script at `path` ends, to be run in a page. */
const char *asset_function(const char *path, const char *name);

/* Beside a copy of the plugin, this file holds the path of the program; see plugin/program.js. */
#define PLUGIN_PROGRAM_FILE "program-path"
