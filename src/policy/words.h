/* words.h: text as plain words, and patterns that look for some among them. Pure. */
#pragma once
#include <glib.h>
#include <stdbool.h>

/* Lower-case words with `gap` between them. A page may use full-width letters, invisible
 * characters, camelCase, or a blank between two Chinese characters. */
char *words_plain(const char *text, const char *gap);

/* A regular expression that is compiled when it is first used. Safe on any thread. */
typedef struct {
    const char *source;
    _Atomic(GRegex *) compiled;
} Pattern;

/* Borrowed, for good. It ignores letter case. */
GRegex *pattern_regex(Pattern *pattern);

/* `text` must be valid UTF-8. */
bool pattern_finds(Pattern *pattern, const char *text);

/* `text` with a blank in place of each match. */
char *pattern_remove(Pattern *pattern, const char *text);
