/* probe_call.h: calling the methods of a document's probe, which probe/protocol.d.ts declares. An
 * answer that is returned has the declared type, so a required member is there. */
#pragma once
#include "page/document_list.h"

/* How long a page may take over one question before it counts as not responding. */
enum { PROBE_TIMEOUT_MS = 8000, FRAME_TIMEOUT_MS = 1500 };

/* Takes `options`, which may be NULL. Fails with:
 *   E_STALE_TARGET       the frame has another document now
 *   E_ELEMENT_NOT_FOUND  an element that `options` names has gone, or a selector is invalid
 *   E_TIMEOUT            the page is not responding
 *   E_EVAL               the probe threw, or its answer is not of the declared type */
json_t *document_call(Page *page, Document *document, const char *method, json_t *options,
                      Deadline deadline, GError **error);

/* The halves of document_call, for asking several live documents at once. Each request must be
 * finished, and `deadline` is its only limit. */
CdpRequest *document_begin(Document *document, const char *method, json_t *options);
json_t *document_finish(Page *page, Document *document, const char *method, CdpRequest *request,
                        Deadline deadline, GError **error);

/* document_call, made again if it brought closed shadow roots to light. */
json_t *document_read(Page *page, Document *document, const char *method, json_t *options,
                      Deadline deadline, GError **error);

/* The same, where `begun`, if given, is the first call. Takes it. */
json_t *document_read_begun(Page *page, Document *document, const char *method, json_t *options,
                            CdpRequest *begun, Deadline deadline, GError **error);

/* Calls a method of the probe with a node, given by DevTools' backendNodeId, as its argument. */
json_t *document_call_with_node(Page *page, Document *document, const char *method, int node,
                                Deadline deadline, GError **error);

/* document_call with no wait and no result. */
void document_send(Document *document, const char *method, json_t *options);

/* An object id for one of the probe's elements, for DOM commands on document->session. It lasts
 * until the next such request. */
char *document_object(Page *page, Document *document, int id, Deadline deadline, GError **error);
