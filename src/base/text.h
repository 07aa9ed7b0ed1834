/* text.h: shaping valid UTF-8 for a reply. */
#pragma once
#include <glib.h>
#include <stdbool.h>

/* Appends `text` as a JSON string, so that it holds no line break and cannot end its quotes. */
void text_quote(GString *out, const char *text);

/* As text_quote, with an ellipsis in place of all past `max_chars`. */
void text_quote_cut(GString *out, const char *text, glong max_chars);

/* As text_quote_cut, in a new string. */
char *text_quoted(const char *text, glong max_chars);

/* A copy with each run of white space (no-break too) as one blank, and none at the ends. */
char *text_collapse(const char *text);

/* A key for matching that ignores case and the kind of space. */
char *text_fold(const char *text);

/* Whether `word` is one of those in `list`, which has a blank between each two. */
bool text_has_word(const char *list, const char *word);

/* An estimate of the tokens that `text` costs a model. It errs on the high side. */
int text_tokens(const char *text);

/* The length in bytes of the longest start of `text` that costs at most `max_tokens`. */
size_t text_fit_tokens(const char *text, int max_tokens);

/* Appends a page's text so that it can neither drive a terminal nor pass for a line of ours. A
 * control character is spelt out, and a line that starts as an error or a ref does gets a
 * backslash. */
void text_append_defused(GString *out, const char *text, size_t size);

/* Where `sought` first is in `text`, whatever the case of its ASCII letters; or NULL. */
const char *text_find_caseless(const char *text, const char *sought);

/* Whether the dotted numbers that `version` starts with, after any letters, reach `least`. */
bool text_version_reaches(const char *version, const char *least);

/* Copies as much as `size` bytes hold, without leaving half a character at the end. */
void text_copy(char *to, const char *text, size_t size);

static inline void replace_string(char **field, char *taken)
{
    g_free(*field);
    *field = taken;
}
