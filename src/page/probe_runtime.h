/* probe_runtime.h: Runtime commands in a document, with failures worded for a caller of tools. */
#pragma once
#include "page/document_list.h"

/* Takes `params`. Returns the command's "result", borrowed from its reply, which is kept in
 * `*reply`. E_EVAL when the script threw. */
json_t *probe_runtime_run(Page *page, Document *document, const char *command, json_t *params,
                          json_t **reply, Deadline deadline, GError **error);

/* The same for a command that has been begun on document->session. Takes `request`. */
json_t *probe_runtime_finish(Page *page, Document *document, CdpRequest *request, json_t **reply,
                             Deadline deadline, GError **error);

/* Words a failure of the protocol as what it means for the document. Takes `cause`. */
void probe_runtime_explain(Page *page, Document *document, GError *cause, GError **error);
