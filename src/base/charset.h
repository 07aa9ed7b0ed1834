/* charset.h: text in encodings other than UTF-8. A static file cannot load the system's converters,
 * so it carries tables for the encodings that files and forms have (scripts/lib/charsets.py). Any
 * other name is left to the system. Pure. */
#pragma once
#include <glib.h>

/* UTF-8, of `*length` bytes; NULL if the name is unknown, or the bytes are not of that encoding. */
char *charset_decode(const char *bytes, size_t size, const char *encoding, gsize *length);

/* A short text in an encoding of one or two bytes to a character that has a table here; NULL if
 * that cannot hold it. */
char *charset_encode(const char *text, const char *encoding);

/* A row of the generated table. A character that there is none of is 0. */
typedef struct {
    const char *names;     /* in lower case, without punctuation, with blanks between */
    const guint16 *single; /* for each byte from 0x80 */
    const guint16 *pairs;  /* or NULL: for each first byte from 0x81, for each second from 0x40 */
    const guint16 *quads;  /* or NULL: GB 18030's four-byte codes below U+10000, in order */
} Charset;

extern const Charset charset_table[]; /* ends with no names */
