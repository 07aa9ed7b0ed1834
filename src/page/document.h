/* document.h: the documents of a tab, each with its probe (probe/main.js). A Document is made on
 * first use, and its pointer stays valid to the end of the call. */
#pragma once
#include "page/internal.h"

typedef struct Document Document;
struct Document {
    guint serial; /* never used twice in a tab */
    char *frame_id;
    CdpSession session;
    Document *parent; /* NULL for the main frame's */
    int owner;        /* the probe's number, in `parent`, for the frame element */
    bool dead;

    /* document.c's own. */
    int context_id;
    char *probe; /* object id */
    guint commits;
    GHashTable *frames; /* probe's number -> frame id */
    bool roots_found;
};

/* How long a page may take over one question before it counts as not responding. */
enum { PROBE_TIMEOUT_MS = 8000, FRAME_TIMEOUT_MS = 1500 };

Document *document_main(Page *page, Deadline deadline, GError **error);

/* The document in frame element `owner`, which a call on `parent` has just told of.
 * E_POLICY_DENIED for one that may not be read. */
Document *document_child(Page *page, Document *parent, int owner, Deadline deadline,
                         GError **error);

/* Every document that can be read, the main one first. */
GPtrArray *document_all(Page *page, Deadline deadline, GError **error);

/* NULL when that document is gone. */
Document *document_find(Page *page, guint serial);

/* Calls a method of the probe. Takes `options`, which may be NULL. Fails with:
 *   E_STALE_TARGET       the frame has another document now
 *   E_ELEMENT_NOT_FOUND  an element that `options` names has gone, or a selector is invalid
 *   E_TIMEOUT            the page is not responding */
json_t *document_call(Page *page, Document *document, const char *method, json_t *options,
                      Deadline deadline, GError **error);

/* document_call, made again if it brought closed shadow roots to light. */
json_t *document_read(Page *page, Document *document, const char *method, json_t *options,
                      Deadline deadline, GError **error);

/* document_read on whichever document the main frame has, which is stored in `used` if given. */
json_t *document_call_main(Page *page, Document **used, const char *method, json_t *options,
                           Deadline deadline, GError **error);

/* Calls a method of the probe with a node, given by DevTools' backendNodeId, as its argument. */
json_t *document_call_with_node(Page *page, Document *document, const char *method, int node,
                                Deadline deadline, GError **error);

/* document_call with no wait and no result. */
void document_send(Document *document, const char *method, json_t *options);

/* An object id for one of the probe's elements, for DOM commands on document->session. It lasts
 * until the next such request. */
char *document_object(Page *page, Document *document, int id, Deadline deadline, GError **error);

/* For page.c. */
Documents *documents_new(void);
void documents_free(Documents *documents);
void documents_sweep(Page *page);
void documents_stop(Page *page);
