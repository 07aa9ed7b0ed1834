#include "page/extract/pdf.h"

#include "page/drawing.h"
#include "page/input/stored_secrets.h"
#include "store/path.h"

enum { CHUNK_BYTES = 512 << 10 };

typedef struct {
    Page *page;
    PdfOptions options;
    Deadline deadline;
    char *stream; /* the browser's handle, once it has printed */
    size_t bytes;
    bool ended;
} Print;

static bool start(Print *print, GError **error)
{
    if (!stored_secrets_check_absent(print->page, "a PDF", print->deadline, error))
        return false;
    drawing_keep(print->page);
    json_auto_t *printed =
        cdp_call(print->page->session, "Page.printToPDF",
                 json_pack("{s:s,s:b,s:b,s:b}", "transferMode", "ReturnAsStream", "printBackground",
                           print->options.background, "landscape", print->options.landscape,
                           "preferCSSPageSize", true),
                 print->deadline, error);
    print->stream = printed ? g_strdup(json_get_text(printed, "stream")) : NULL;
    return printed != NULL;
}

static GBytes *next_chunk(void *data, GError **error)
{
    Print *print = data;
    if (print->ended || (!print->stream && !start(print, error)))
        return NULL;
    json_auto_t *chunk =
        cdp_call(print->page->session, "IO.read",
                 json_pack("{s:s,s:i}", "handle", print->stream, "size", CHUNK_BYTES),
                 print->deadline, error);
    if (!chunk)
        return NULL;
    const char *text = json_get_text(chunk, "data");
    gsize size = strlen(text);
    void *bytes = json_get_bool(chunk, "base64Encoded", false)
                      ? (void *)g_base64_decode(text, &size)
                      : g_strdup(text);
    g_autoptr(GBytes) piece = g_bytes_new_take(bytes, size);
    print->ended = json_get_bool(chunk, "eof", true);
    print->bytes += size;
    if (print->bytes <= PDF_MOST_BYTES)
        return g_steal_pointer(&piece);
    error_set(error, E_LIMIT, "the PDF passed %d MB; print a shorter page", PDF_MOST_BYTES >> 20);
    return NULL;
}

char *pdf_save(Page *page, PdfOptions options, const char *dir, const char *name, size_t *bytes,
               Deadline deadline, GError **error)
{
    Print print = {page, options, deadline};
    char *path = path_write_chunks(dir, name, next_chunk, &print, error);
    if (print.stream)
        cdp_send(page->session, "IO.close", json_pack("{s:s}", "handle", print.stream));
    g_free(print.stream);
    *bytes = print.bytes;
    return path;
}
