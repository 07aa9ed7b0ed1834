/* fill_compare.h: whether what a page holds is the text that it was given. All pure. */
#pragma once
#include "base/json.h"

typedef enum { FILL_LOST, FILL_REFORMATTED, FILL_EXACT } FillOutcome;

/* Whether `value` is `text`, or `text` under a mask or in another case. Pure. */
FillOutcome form_compare(const char *text, const char *value);

/* Whether the start of `text` stands, piece by piece, among the strings of `drawn`, and its rest is
 * `value`: so it is when a field has made chips of it. */
bool form_is_handed_on(const char *text, const char *value, const json_t *drawn);

/* The amount, if `text` is one: digits, with a sign, a currency, group commas and a point. */
bool form_read_amount(const char *text, double *amount);
