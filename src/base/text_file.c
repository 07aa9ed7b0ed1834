#include "base/text_file.h"

#include <errno.h>

#include "base/charset.h"
#include "base/text.h"
#include "os/fd.h"
#include "os/file.h"

static bool read_bytes(const char *path, const char *quoted, GString *bytes, GError **error)
{
    bool piped = g_str_equal(path, "-");
    AUTO_FD int opened = piped ? -1 : file_open(path, OPEN_READ);
    int file = piped ? fd_stdin() : opened;
    char chunk[1 << 14];
    gssize got = -1;
    while (file >= 0 && bytes->len <= TEXT_FILE_MAX &&
           (got = fd_read(file, chunk, sizeof chunk)) > 0)
        g_string_append_len(bytes, chunk, got);
    if (got < 0)
        return error_set(error, E_IO, "%s could not be read (%s); check its path", quoted,
                         g_strerror(errno));
    return bytes->len <= TEXT_FILE_MAX ||
           error_set(error, E_LIMIT, "%s is over %d MB; split it", quoted, TEXT_FILE_MAX >> 20);
}

char *text_file_read(const char *path, const char *encoding, GError **error)
{
    g_autofree char *quoted = text_quoted(path, 200);
    g_autoptr(GString) bytes = g_string_new(NULL);
    if (!read_bytes(path, quoted, bytes, error))
        return NULL;
    if (g_str_has_prefix(bytes->str, "PK\x03\x04") ||
        g_str_has_prefix(bytes->str, "\xD0\xCF\x11\xE0")) {
        error_set(error, E_BAD_ARG,
                  "%s is a workbook or an archive, not text; in the spreadsheet, choose Save as, "
                  "and CSV UTF-8",
                  quoted);
        return NULL;
    }
    if (encoding && !text_find_caseless(encoding, "utf") && !g_str_is_ascii(bytes->str) &&
        g_utf8_validate_len(bytes->str, bytes->len, NULL)) {
        error_set(error, E_BAD_ARG, "%s is UTF-8, not %.40s; leave encoding out", quoted, encoding);
        return NULL;
    }
    gsize size = bytes->len;
    g_autofree char *converted =
        encoding ? charset_decode(bytes->str, bytes->len, encoding, &size) : NULL;
    const char *text = encoding ? converted : bytes->str;
    if (!text || !g_utf8_validate_len(text, size, NULL)) {
        error_set(error, E_BAD_ARG,
                  "%s is not %.40s text; save it as UTF-8, or for CSV name its encoding, such as "
                  "gb18030, windows-1252 or utf-16",
                  quoted, encoding ?: "UTF-8");
        return NULL;
    }
    return g_strdup(g_str_has_prefix(text, "\xEF\xBB\xBF") ? text + 3 : text);
}
