/* probe_install.h: starting the probe (probe/main.js) in documents that are new to us. */
#pragma once
#include "page/document_list.h"

/* Has the browser leave the probe's source in each new document of the tab's own process. */
extern const PagePart probe_source_part;

/* `document` comes from document_add, and lives once this has succeeded. */
bool probe_install(Page *page, Document *document, Deadline deadline, GError **error);

/* The same for several, which wait for the browser together. Those that fail stay dead. */
void probe_install_all(Page *page, const GPtrArray *documents, Deadline deadline);
