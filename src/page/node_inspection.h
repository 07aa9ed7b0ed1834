/* node_inspection.h: what script cannot see of a node and DevTools can: a closed shadow root, and
 * which frame an element holds. */
#pragma once
#include "page/document_list.h"

/* Describes the probe's suspects (probe/document_index.js). Fills document->frames, hands each
 * closed root to the probe, and then sets document->roots_found. */
bool node_inspection_run(Page *page, Document *document, Deadline deadline, GError **error);

/* An object id for DevTools' `node` in that context, or in the page's own for 0; or NULL. */
char *node_inspection_resolve(Document *document, int node, int context_id, Deadline deadline);

/* The probe's elements of those `ids`, as objects of the page's own world in `group`: an array of
 * {objectId}. E_ELEMENT_NOT_FOUND when one has left the page. */
json_t *node_inspection_lend(Page *page, Document *document, const json_t *ids, const char *group,
                             Deadline deadline, GError **error);
