/* record.h: telling rows, cards and items apart by their words (probe/view/records.js). Pure. */
#pragma once
#include <glib.h>
#include <stdbool.h>

/* The record that an element belongs to. */
typedef struct {
    int id;       /* its own element; 0 when there is none */
    char *words;  /* a tab between each two texts; or NULL */
    bool twinned; /* another of its list reads the same */
    int entries;  /* stands for what its fields hold and its buttons say */
} Record;

/* Whether `now` starts as `was` did, and has lost none of its texts. True if either is NULL. */
bool record_only_grew(const char *was, const char *now);

/* Whether the texts are equal but for their runs of digits. */
bool record_differs_in_digits_only(const char *a, const char *b);

/* Whether the text has a letter. */
bool record_has_letter(const char *text);
