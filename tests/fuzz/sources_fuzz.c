/* What a page or a user's file gives a developer's tools. An input is one JSON value, which is read
 * as a source map, as a HAR, and as a schema with itself for the value.
 * Covers: src/page/source/source_map.c src/page/network/har.c src/base/json_schema.c */
#include "base/json_schema.h"
#include "fuzz.h"
#include "page/network/har.h"
#include "page/source/source_map.h"

void fuzz_one(char *text, size_t size)
{
    json_auto_t *value = json_parse_repaired(text, size, NULL);
    if (!value)
        return;
    const int places[] = {0, 1, 2, 7, 100, G_MAXINT};
    for (size_t line = 0; line < G_N_ELEMENTS(places); line++) {
        for (size_t column = 0; column < G_N_ELEMENTS(places); column++) {
            Original original;
            if (source_map_find(value, places[line], places[column], &original))
                g_assert_true(original.source && original.root && original.line >= 0 &&
                              original.column >= 0);
        }
    }
    json_decref(har_read_answers(value, NULL));
    g_free(json_schema_mismatch(value, json_object_get(value, "example") ?: value, "input"));
}
