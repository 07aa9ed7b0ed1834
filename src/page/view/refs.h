/* refs.h: the refs of one tab. A ref names one node with one name, in one document. */
#pragma once
#include "page/page.h"

typedef struct RefTable RefTable;

/* What a ref is bound to. */
typedef struct {
    guint document; /* its serial */
    int id;         /* the probe's number for the node */
    bool by_text;   /* it has no name, and `name` is the start of its text */
    char *role, *name;
    guint ref; /* 0 until it has been shown */
} Binding;

void binding_clear(Binding *binding);

RefTable *ref_table_new(RefSource source);
void ref_table_free(RefTable *table);

/* Forgets all but the newest refs of documents before `oldest_live`, which serve only to name a
 * successor. */
void ref_table_trim(RefTable *table, guint oldest_live);

/* Sets binding->ref: the node's ref, or a new one if it had none or its name has changed. */
void ref_assign(RefTable *table, Binding *binding);

/* Borrowed, until the next ref_assign; NULL for a ref that this tab never gave or has forgotten.
 * `current` is false once the node was given another ref. */
const Binding *ref_lookup(RefTable *table, guint ref, bool *current);

/* The number of "e7" or "@e7"; 0 for any other text. */
guint ref_parse(const char *text);
