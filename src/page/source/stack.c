#include "page/source/stack.h"

enum { MOST_BYTES = 1200, LONGEST_URL = 400 };

static void append_frame(GString *out, const json_t *frame)
{
    const char *url = json_get_text(frame, "url");
    if (g_str_has_prefix(url, "http") && strlen(url) < LONGEST_URL && out->len < MOST_BYTES)
        g_string_append_printf(out, "%s:%u:%u\n", url, json_get_int(frame, "lineNumber", 0) + 1U,
                               json_get_int(frame, "columnNumber", 0) + 1U);
}

char *stack_text(const json_t *trace)
{
    GString *out = g_string_new(NULL);
    const json_t *frames = json_object_get(trace, "callFrames");
    append_frame(out, trace);
    for (size_t i = 0; i < json_array_size(frames); i++)
        append_frame(out, json_array_get(frames, i));
    return g_string_free(out, !out->len);
}
