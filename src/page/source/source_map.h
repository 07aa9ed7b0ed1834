/* source_map.h: reading a source map (ECMA-426). A map is a page's, and so is untrusted. Pure. */
#pragma once
#include "base/json.h"

enum { SOURCE_MAP_BYTES_MAX = 32 << 20 };

/* Lines and columns count from 0. The strings are borrowed from the map. */
typedef struct {
    const char *root, *source; /* the file is the second, under the first unless that is empty */
    int line, column;
    bool ignored; /* the map calls it a library's */
} Original;

/* Where that place of the generated file came from. False if the map does not say, or is broken.
 * Its time grows with the part of the map up to that place, and it allocates nothing. */
bool source_map_find(const json_t *map, int line, int column, Original *original);
