/* hint.h: the words that stand for the name of an element that has none. Pure. */
#pragma once
#include "base/json.h"

/* From the fact's shape and clues; NULL when they say nothing. */
char *hint_of(const json_t *fact);

/* Gives each of `facts` whose hint another has too a word that tells it from those, if it has one.
 */
void hints_tell_twins_apart(const GPtrArray *facts);
