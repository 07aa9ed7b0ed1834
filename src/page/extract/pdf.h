/* pdf.h: printing a tab. */
#pragma once
#include "page/page.h"

enum { PDF_MOST_BYTES = 256 << 20 };

typedef struct {
    bool background, landscape;
} PdfOptions;

/* Streams the PDF into a new file, named as for path_write_new, and returns its path. A failure
 * leaves no file. E_LIMIT past PDF_MOST_BYTES. */
char *pdf_save(Page *page, PdfOptions options, const char *dir, const char *name, size_t *bytes,
               Deadline deadline, GError **error);
