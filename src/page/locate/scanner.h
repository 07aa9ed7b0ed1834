/* scanner.h: what the two parts of the selector parser share. For this folder only. Pure. */
#pragma once
#include "page/locate/selector.h"

typedef struct {
    const char *at;
    int depth;
    bool is_internal;    /* the stage is in the form that a getBy method writes */
    const char *problem; /* the first that was met, or NULL */
} Scanner;

/* Notes `problem`. Always NULL. */
json_t *scanner_fail(Scanner *scanner, const char *problem);

/* Goes past blanks, and says whether there were any. */
bool scanner_skip_blanks(Scanner *scanner);

/* Goes past `word` if that is next. */
bool scanner_take(Scanner *scanner, const char *word);

/* The letters, digits and dashes that are next; "" if there are none. */
char *scanner_word(Scanner *scanner);

/* The end of the quoted string that starts at `at`, past its closing quote; NULL if it has none. */
const char *scanner_string_end(const char *at);

/* The quoted string that is next, or NULL. A backslash keeps the character after it; in CSS it
 * may also begin a letter's number. */
json_t *scanner_string(Scanner *scanner, bool is_css);

/* Takes the backslash at `*at` and the number after it, and gives that letter. */
gunichar scanner_hex_escape(const char **at);

/* A list of CSS selectors, as Compound[][]. It stops at a bracket that it has not opened. */
json_t *scanner_css(Scanner *scanner);
