/* caption.h: what a listing says of its size and of the place of each page, and whether its pages
 * agree. Pure. */
#pragma once
#include <glib.h>
#include <stdbool.h>

/* As "11-20 of 30" and "page 2 of 3". What is not stated is 0. */
typedef struct {
    int from, to, total;
    int page, pages;
} Caption;

/* Zeroed, it has seen nothing. */
typedef struct {
    int total;   /* the latest, which is kept since a last page may state none; or 0 */
    bool ranged; /* it came with a range, and so is surely about these rows */
    Caption last;
    int last_count;
    char *conflict; /* the first sign that rows moved between the pages, or NULL */
} Captions;

void captions_clear(Captions *captions);

/* Notes the caption of a page after which `count` rows have been read. `is_next` says that it has
 * replaced the page that was noted last. */
void captions_note(Captions *captions, Caption caption, int count, bool is_next);
