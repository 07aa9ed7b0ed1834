/* document.h: finding the documents of a tab. Each is given its probe (probe/main.js) on first use.
 */
#pragma once
#include "page/probe_call.h"
#include "page/view/geometry.h"

Document *document_main(Page *page, Deadline deadline, GError **error);

/* Has a page that has been parsed get ready for its first look, while it waits for the rest. */
void document_prepare(Page *page, Deadline deadline);

/* The document in frame element `owner`, which a call on `parent` has just told of.
 * E_POLICY_DENIED for one that may not be read. */
Document *document_child(Page *page, Document *parent, int owner, Deadline deadline,
                         GError **error);

/* That document if it has been met already, or NULL. It asks the page nothing. */
Document *document_known_child(Page *page, const Document *parent, int owner);

/* Meets the documents of many frame elements (`owners`, of int) at once, which is quicker than one
 * by one. Any that this leaves unknown are for document_child to meet, or to explain. */
void document_meet_children(Page *page, Document *parent, const GArray *owners, Deadline deadline);

/* Every document that can be read, the main one first. */
GPtrArray *document_all(Page *page, Deadline deadline, GError **error);

/* document_read on whichever document the main frame has, which is stored in `used` if given. */
json_t *document_call_main(Page *page, Document **used, const char *method, json_t *options,
                           Deadline deadline, GError **error);

/* How `document`'s viewport maps to the main frame's. */
bool document_mapping(Page *page, Document *document, Mapping *mapping, Deadline deadline,
                      GError **error);

/* {targetId, url, title, readyState, viewport{width,height,dpr}, scroll{x,y}, page{width,height}}
 */
json_t *page_summary(Page *page, Deadline deadline, GError **error);
