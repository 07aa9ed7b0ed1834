/* refs.h: the refs of one tab. A ref names one control, with one name, of one record, in one
 * document. The node that draws that control may change (redraw.h). */
#pragma once
#include "page/page.h"
#include "page/view/record.h"

typedef struct RefTable RefTable;

/* What a ref is bound to. */
typedef struct {
    guint document; /* its serial */
    int id;         /* the probe's number for the node */
    bool by_text;   /* it has no name, and `name` is the start of its text */
    char *role, *name;
    char *tag;  /* or NULL */
    char *hint; /* of one with no name; or NULL */
    Record record;
    guint ref; /* 0 until it has been shown */
} Binding;

void binding_copy(Binding *to, const Binding *from);
void binding_clear(Binding *binding);

/* A whole row has no name but its words, so it lasts while it is the same record. */
bool binding_is_record(const Binding *binding);

/* Whether a node that was `was`, and is now `now`, is plainly still the same control. */
bool binding_holds(const Binding *was, const Binding *now);

RefTable *ref_table_new(RefSource source);
void ref_table_free(RefTable *table);

/* Forgets all but the newest refs of documents before `oldest_live`, which serve only to name a
 * successor. */
void ref_table_trim(RefTable *table, guint oldest_live);

/* Sets binding->ref: the node's ref if that holds, or else a new one. */
void ref_assign(RefTable *table, Binding *binding);

/* Borrowed, until the table next changes; NULL for a ref that this tab never gave or has forgotten.
 * `current` is false once its node has become something else. */
const Binding *ref_lookup(RefTable *table, guint ref, bool *current);

/* One control, as it was and as it is. */
typedef struct {
    const Binding *from;
    const Binding *to; /* NULL when its node has become something else, and it is nowhere */
} RefMove;

/* Takes each ref along with its control. They move at once, since nodes may have traded records. */
void ref_table_move(RefTable *table, const RefMove *moves, guint count);

/* The screen is about something else from now on. */
void ref_table_turn_screen(RefTable *table);

/* The element has been seen to go, so one that is like it is another. */
void ref_table_note_gone(RefTable *table, const Binding *binding);

/* Whether, as far as the table knows, a lone control that is like the ref's must be that one: it
 * was last shown on this screen, was not seen to go, and had no twin. */
bool ref_is_unmistakable(RefTable *table, guint ref);

/* The number of "e7" or "@e7"; 0 for any other text. */
guint ref_parse(const char *text);
