/* document_list.h: the documents that a tab has had, and which of them still live. A Document's
 * pointer stays valid to the end of the call. */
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

    int context_id; /* of the probe's world */
    char *probe;    /* object id */
    guint commits;
    GHashTable *frames; /* probe's number -> frame id */
    bool roots_found;   /* the last call brought something to light that the probe could not see */
};

enum { MOST_DOCUMENTS = 200 };

extern const PagePart documents_part;

/* A new one, which counts as dead until it has its probe. */
Document *document_add(Page *page, const char *frame_id, Document *parent, int owner);

guint document_count(Page *page);

bool document_is_dead(Page *page, const Document *document);

/* NULL when that document is gone. */
Document *document_find(Page *page, guint serial);

/* The live one of that frame, or NULL. */
Document *document_in_frame(Page *page, const char *frame_id);
