#include "page/view/unreadable.h"

const char *unreadable_note(Page *page, Document *document, json_t *part, Deadline deadline)
{
    json_auto_t *found =
        document ? document_call(page, document, "readPixelsOnly", part, deadline, NULL)
                 : document_call_main(page, NULL, "readPixelsOnly", part, deadline, NULL);
    return json_get_bool(found, "pdf", false)        ? UNREADABLE_PDF
           : json_get_bool(found, "holdsPdf", false) ? UNREADABLE_EMBEDDED_PDF
           : json_object_get(found, "canvas")        ? UNREADABLE_CANVAS
                                                     : NULL;
}
