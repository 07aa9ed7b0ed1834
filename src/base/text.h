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

/* An estimate of the tokens that `text` costs a model. It errs on the high side. */
int text_tokens(const char *text);

/* The length in bytes of the longest start of `text` that costs at most `max_tokens`. */
size_t text_fit_tokens(const char *text, int max_tokens);
