/* operation.h: what a request asks a server to do, going by its own content. Pure.
 * One endpoint may serve both reads and deletes, so grants and memory go by the operation. */
#pragma once
#include <glib.h>
#include <stdbool.h>

/* From the most harmless to the least. */
typedef enum {
    MEANS_READ,    /* a GET that names no deed, or a GraphQL query */
    MEANS_LOOKUP,  /* its name says that it reads, as `search` does */
    MEANS_SIGNAL,  /* a heartbeat or a count */
    MEANS_UNKNOWN, /* harmless only if the page also sends it by itself */
    MEANS_CHANGE,  /* never taken for a read: a mutation, a DELETE, or a body that cannot be read */
    MEANS_DEED,    /* it names paying, ordering, sending, publishing or deleting */
} Meaning;

typedef struct {
    /* The method, the address with its ids blanked, the fields that name a deed, and the names of
     * the other fields: `POST https://shop.example/api action=like {id,note}`. */
    char *name;
    char *record; /* the ids in the path and the fields; empty when records cannot be told apart */
    Meaning meaning;

    /* What it says of itself, for when the control that sent it only shows things. */
    bool mutates; /* whatever that control says: a mutation, a PUT, a body that cannot be read */
    bool names_change;  /* a word such as `update` names it */
    bool names_showing; /* a word such as `preview` names it, or one of its fields */
    bool names_page;    /* a field says which part of a listing is wanted */

    /* Each field's name -> a digest of what it holds. Times, tokens and counts of attempts are left
     * out, since they differ when the same request is sent again. */
    GHashTable *values;
} Operation;

/* `body` is NULL for one that is there but cannot be read. `is_page` says that the answer is to be
 * shown as a document, whose address may well name the form for a change. */
Operation *operation_read(const char *method, const char *url, const char *body, bool is_page);

void operation_free(Operation *operation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Operation, operation_free)

/* Whether all that it says of itself is that it reads, or wants a part of a listing. */
bool operation_only_fetches(const Operation *operation);

/* Whether a request with that method is meant only to read. */
bool operation_method_reads(const char *method);

/* What a WebSocket message means. */
Meaning operation_meaning_of_message(const char *message);
