/* markdown_text.h: page text made harmless inside Markdown, for markdown.c. Pure. */
#pragma once
#include <glib.h>
#include <stdbool.h>

/* Appends `text` with each run of white space as one blank, and nothing in it as markup. */
void markdown_escape(GString *out, const char *text);

/* Appends a finished line so that its start opens no heading, list, rule or fence. */
void markdown_append_line(GString *out, const char *line);

/* Appends a code span. In a table, a bar ends the cell even there. */
void markdown_code_span(GString *out, const char *code, bool in_table);

/* Appends a fenced block, without a final line break. `classes` may name its language. */
void markdown_code_block(GString *out, const char *code, const char *classes);

/* Appends `[label](url)`, for a label that is Markdown already; only the label when `url` is not
 * one that a reader could open. */
void markdown_link(GString *out, const char *label, const char *url, bool image);
