#include "net/json_lines.h"

#include <string.h>

#include "base/clock.h"
#include "os/fd.h"

enum { CHUNK = 64 * 1024, CANCEL_CHECK_MS = 50 };

struct LineReader {
    int fd;
    size_t max_line;
    GString *buffer;
    size_t start;   /* of the first line not yet taken */
    size_t scanned; /* there is no line break from `start` up to here */
    bool dropping;  /* the current line was refused */
};

LineReader *json_lines_new(int fd, size_t max_line)
{
    LineReader *reader = g_new(LineReader, 1);
    *reader = (LineReader){fd, max_line, g_string_new(NULL)};
    return reader;
}

void json_lines_free(LineReader *reader)
{
    g_string_free(reader->buffer, TRUE);
    g_free(reader);
}

bool json_lines_fill(LineReader *reader)
{
    size_t held = reader->buffer->len;
    g_string_set_size(reader->buffer, held + CHUNK);
    gssize count = fd_read(reader->fd, reader->buffer->str + held, CHUNK);
    g_string_truncate(reader->buffer, held + MAX(count, 0));
    if (count == 0)
        g_string_append_c(reader->buffer, '\n');
    return count > 0;
}

/* Moves what is left to a new buffer, so that one long line does not keep its memory. */
static void forget_taken(LineReader *reader)
{
    GString *old = reader->buffer;
    if (reader->start) {
        reader->buffer =
            g_string_new_len(old->str + reader->start, (gssize)(old->len - reader->start));
        g_string_free(old, TRUE);
    }
    reader->start = 0;
    reader->scanned = reader->buffer->len;
}

bool json_lines_next(LineReader *reader, json_t **value, GError **error)
{
    *value = NULL;
    for (;;) {
        GString *buffer = reader->buffer;
        char *line = buffer->str + reader->start;
        char *end = memchr(buffer->str + reader->scanned, '\n', buffer->len - reader->scanned);
        size_t size = (end ?: buffer->str + buffer->len) - line;
        bool was_refused = reader->dropping;
        bool too_long = !was_refused && size > reader->max_line;

        reader->dropping = !end && (was_refused || too_long);
        if (end || reader->dropping)
            reader->scanned = reader->start += size + (end != NULL);
        if (too_long) {
            error_set(error, E_LIMIT, "the message is longer than %zu MB; send less at a time",
                      reader->max_line >> 20);
            return true;
        }
        if (!end) {
            forget_taken(reader);
            return false;
        }
        if (was_refused || strspn(line, " \t\r") == size)
            continue;

        json_error_t syntax;
        *value = json_parse_repaired(line, size, &syntax);
        if (!*value && json_error_code(&syntax) == json_error_stack_overflow)
            error_set(error, E_BAD_ARG, "the line is nested more than %d deep; send flatter JSON",
                      JSON_PARSER_MAX_DEPTH);
        else if (!*value)
            error_set(error, E_BAD_ARG,
                      "the line is not valid JSON at byte %d; send one object per line, in UTF-8",
                      syntax.position);
        return true;
    }
}

json_t *json_lines_read(LineReader *reader, Deadline deadline, GError **error)
{
    json_t *value = NULL;
    while (!json_lines_next(reader, &value, error)) {
        if (!deadline_check(deadline, "an answer", error))
            break;
        gint64 wait_ms =
            MIN(deadline_left_ms(deadline), deadline.cancel ? CANCEL_CHECK_MS : G_MAXINT);
        if (fd_wait(reader->fd, clock_wait_ms(wait_ms)) && !json_lines_fill(reader)) {
            error_set(error, E_NOT_CONNECTED, "the other side closed the connection");
            break;
        }
    }
    return value;
}

bool json_lines_write(int fd, const json_t *value)
{
    g_autofree char *text = json_to_text(value);
    size_t size = strlen(text);
    text[size++] = '\n'; /* in place of the NUL */
    return fd_write_all(fd, text, size);
}
