/* deed_words.h: what the words of a control mean, as one list for each language. */
#pragma once
#include <stdbool.h>

typedef enum {
    WORDS_PAYING,
    WORDS_ORDERING,
    WORDS_DELETING,
    WORDS_PUBLISHING,
    WORDS_SENDING,
    WORDS_CHANGING,  /* it changes data, in a way that can usually be undone */
    WORDS_ASSENT,    /* it only agrees, so the words around it say to what */
    WORDS_VIEWING,   /* it most likely changes only what is shown, as Next or Close does */
    WORDS_NO_DEED,   /* nouns, and changes to the view, in which a deed's word stands */
    WORDS_COMPOSING, /* a whole label that as often opens a form as sends it, such as Reply */
    WORDS_SHOWING,   /* it commands nothing but showing something, as Search does */
    WORDS_PAGING,    /* a whole label of a pager's */
    WORDS_LEAD_IN,   /* what may stand before the verb that leads a label */
    WORDS_ABOUT,     /* it makes a label a heading about a deed, as "how" does */
    WORDS_KINDS,
} WordsKind;

/* Where the verb of a command stands. */
typedef enum { VERB_FIRST = 1 << 0, VERB_LAST = 1 << 1 } VerbPlaces;

typedef struct {
    bool unspaced; /* its words have no blanks between them, or take endings */
    VerbPlaces verb;
    /* Alternatives of a regular expression, in lower case and without punctuation. */
    const char *words[WORDS_KINDS];
} Language;

/* Ends with {0}. */
extern const Language deed_languages[];
