/* text_file.h: reading a file that a person made. */
#pragma once
#include "base/error.h"

enum { TEXT_FILE_MAX = 8 << 20 };

/* The file as UTF-8, without a byte-order mark. "-" is stdin. `encoding` is a name for
 * charset_decode, or NULL for UTF-8. E_IO, E_LIMIT past TEXT_FILE_MAX, or E_BAD_ARG when it is not
 * text in that encoding. */
char *text_file_read(const char *path, const char *encoding, GError **error);
