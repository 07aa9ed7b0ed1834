/* form.h: actions that leave action->target holding something, and then check that it does.
 * E_BAD_ARG is for the wrong kind of element, E_EXPECTATION_FAILED for one that did not keep it. */
#pragma once
#include "page/input/action.h"
#include "page/input/fill_compare.h"

/* Replaces the content of anything editable. */
bool form_fill(Action *action, const char *text, GError **error);

/* Moves an ARIA slider to the number in `text`, with its keys. */
bool form_set_slider(Action *action, const char *text, GError **error);

/* `values` is an array of options' values or labels. `by` is NULL, or says which: "value", "label",
 * "index", or "either" for the first option that has one as either. */
bool form_select(Action *action, const json_t *values, const char *by, GError **error);

/* The same for a select that the page draws. `values` are labels, and are clicked in turn: several
 * options, a path through a cascade, or one for each column of a picker. */
bool form_select_drawn(Action *action, const json_t *values, GError **error);

/* Fails, and lists the `text` of the options that there are. */
bool form_refuse_option(Action *action, const json_t *options, const char *wanted, GError **error);

/* Reads yes, no, true, 1, x, an empty text and the like, in ten languages. False for anything else.
 * Pure. */
bool form_read_yes(const char *text, bool *yes);

bool form_check(Action *action, bool checked, bool force, GError **error);

/* Selects the first place where `text` stands, or all of the target for "". */
bool form_select_text(Action *action, const char *text, GError **error);

/* If the target is a label or a wrapper of one field, makes that field the target, and waits
 * until it can be edited. Any other target stays as it is. */
bool form_prefer_field(Action *action, GError **error);

/* Makes the field that took the target's place the target, which passes the gate for itself. */
bool form_pass_to(Action *action, const json_t *heir, GError **error);

/* Focuses the target, which is armed, and selects its text. A field that takes its place on focus
 * becomes the target. Gives the probe's answer. */
json_t *form_focus_field(Action *action, GError **error);
