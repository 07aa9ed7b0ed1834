/* fuzz.h: what the fuzz targets share. A GLib warning or a failed g_assert is a finding. */
#pragma once
#include <stdint.h>

#include "base/error.h"
#include "base/json.h"

/* Each NAME_fuzz.c defines this. `text` holds `size` bytes of any kind and a NUL, and may be
 * changed. */
void fuzz_one(char *text, size_t size);

/* The one directory that a target writes in. It is empty at the start of each input. */
const char *fuzz_dir(void);

/* Writes a file there, and returns its path. */
char *fuzz_write(const char *name, const char *bytes, gssize size);

/* The lines of `text` that are JSON, as an array. */
json_t *fuzz_json_lines(char *text);

/* Asserts that there is either a result or a coded error, and clears that. Returns `succeeded`. */
bool fuzz_outcome(bool succeeded, GError **error);

/* Asserts the shape that dispatch.h promises. */
void fuzz_check_reply(const json_t *reply);

/* Asserts that `value` survives being written and read, as it would not with broken UTF-8. */
void fuzz_check_json(const json_t *value);

/* These name the two sides of a function that meson.build has the linker divert. */
#define IN_PLACE_OF(name) __asm__("__wrap_" #name)
#define ORIGINAL(name) __asm__("__real_" #name)
