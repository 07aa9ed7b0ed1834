#include "base/text_file.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/process.h"
#include "base/text.h"

static bool read_bytes(const char *path, const char *quoted, GString *bytes, GError **error)
{
    AUTO_FD int file =
        g_str_equal(path, "-") ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    char chunk[1 << 14];
    ssize_t got = -1;
    while (file >= 0 && bytes->len <= TEXT_FILE_MAX && (got = read(file, chunk, sizeof chunk)) > 0)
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
    gsize size = bytes->len;
    g_autofree char *converted =
        encoding ? g_convert(bytes->str, (gssize)bytes->len, "UTF-8", encoding, NULL, &size, NULL)
                 : NULL;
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
