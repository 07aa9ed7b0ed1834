/* deed_words.h: what the words of a control mean, as one list for each language. */
#pragma once
#include <stdbool.h>

typedef enum {
    WORDS_PAYING,
    WORDS_ORDERING,
    WORDS_DELETING,
    WORDS_PUBLISHING,
    WORDS_SENDING,
    WORDS_CHANGING, /* it changes data, in a way that can usually be undone */
    WORDS_ASSENT,   /* it only agrees, so the words around it say to what */
    WORDS_VIEWING,  /* it only changes what is shown */
    WORDS_NO_DEED,  /* nouns, and changes to the view, in which a deed's word stands */
    WORDS_KINDS,
} WordsKind;

typedef struct {
    bool unspaced; /* its words have no blanks between them, or take endings */
    /* Alternatives of a regular expression, in lower case and without punctuation. */
    const char *words[WORDS_KINDS];
} Language;

/* Ends with {0}. */
extern const Language deed_languages[];
