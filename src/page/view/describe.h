/* describe.h: the words for one element, from the probe's facts about it (probe/view/facts.js).
 * Pure. */
#pragma once
#include "page/view/refs.h"

/* Bytes that quoting keeps out of page text, and that rendering replaces or removes. */
enum {
    MARK_REF = '\1',   /* stands for the next binding's ref */
    MARK_VALUE = '\2', /* starts the part that tells a field's content */
    MARK_VALUE_END = '\3',
};

bool role_is_control(const char *role);

/* The role that is printed: "clickable", "scrollable" or "text" for an element with none. */
const char *describe_role(const json_t *fact);

/* What a ref to the element is bound to. Clear it with binding_clear. */
Binding describe_binding(const json_t *fact, guint document);

/* Appends `<MARK_REF> role "name"`, with a hint in place of a missing name. */
void describe_name(const json_t *fact, GString *out);

/* Appends the states, each after a blank. */
void describe_states(const json_t *fact, GString *out);

/* Appends the note that stands for a fact's "run" of like things. */
void describe_run(const json_t *run, GString *out);

/* Appends `e7 role "name"`, giving the element its ref. */
void describe_with_ref(const json_t *fact, guint document, RefTable *refs, GString *out);

/* Appends `marked` with refs in place of its marks. The content of binding number `muted` is
 * left out; -1 mutes none. Without `refs`, each binding keeps the ref that it has. */
void describe_render(const char *marked, Binding *bindings, int muted, RefTable *refs,
                     GString *out);
