#include "harvest/row_file.h"

#include <csv.h>
#include <errno.h>
#include <unistd.h>

#include "base/process.h"
#include "store/path.h"

enum { BUFFER_BYTES = 1 << 14 };

/* Without it, Excel reads a file in the system's code page. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

struct RowFile {
    char *path;
    int fd;
    bool json, refused;    /* the disk has refused a write */
    size_t rows, columns;  /* `columns` are those of the header on the disk */
    off_t header_end, end; /* JSON's closing bracket lies past `end` */
    GString *unwritten;
};

RowFile *row_file_new(const char *dir, const char *name, GError **error)
{
    g_autofree char *path = NULL, *lower = g_ascii_strdown(name, -1);
    int fd = path_open_new(dir, name, &path, error);
    if (fd < 0)
        return NULL;
    bool json = g_str_has_suffix(lower, ".json");
    RowFile *file = g_new(RowFile, 1);
    *file = (RowFile){g_steal_pointer(&path), fd, json, .unwritten = g_string_new(json ? "[" : "")};
    return file;
}

void row_file_free(RowFile *file)
{
    if (file->refused && lseek(file->fd, 0, SEEK_END) == 0)
        unlink(file->path); /* the disk took nothing, and the name is wanted for the next try */
    fd_close(&file->fd);
    g_string_free(file->unwritten, TRUE);
    g_free(file->path);
    g_free(file);
}

const char *row_file_path(const RowFile *file)
{
    return file->path;
}

/* A signed number is no formula, and should stay a number. */
static bool looks_like_formula(const char *text)
{
    if (*text == '-' || *text == '+')
        return text[1 + strspn(text + 1, "0123456789.,%")] != '\0';
    return (*text && strchr("=@\t\r", *text)) || g_str_has_prefix(text, "＝");
}

static void append_separated(GString *out, const json_t *values, const char *separator)
{
    size_t i;
    json_t *value;
    json_array_foreach (values, i, value) {
        const char *plain = json_string_value(value) ?: "";
        g_autofree char *text = g_strconcat(looks_like_formula(plain) ? "'" : "", plain, NULL);
        g_string_append(out, i ? separator : "");
        size_t start = out->len, size = csv_write(NULL, 0, text, strlen(text));
        csv_write(g_string_set_size(out, start + size)->str + start, size, text, strlen(text));
    }
    g_string_append(out, "\r\n");
}

static void append_record(GString *out, const json_t *values)
{
    append_separated(out, values, ",");
}

char *row_file_text(const json_t *rows, bool tabs)
{
    GString *out = g_string_new(tabs ? "" : BYTE_ORDER_MARK);
    for (size_t i = 0; i < json_array_size(rows); i++)
        append_separated(out, json_array_get(rows, i), tabs ? "\t" : ",");
    return g_string_free(out, FALSE);
}

static bool write_at(RowFile *file, const char *bytes, size_t size, off_t at, GError **error)
{
    errno = ENOSPC; /* what a short write means */
    bool written = pwrite(file->fd, bytes, size, at) == (ssize_t)size;
    file->refused |= !written;
    return written || error_set(error, E_IO, "could not write %s: %s; check the disk's space",
                                file->path, g_strerror(errno));
}

/* A column that turns up late makes the header longer, so the rows move down, last first. */
static bool write_header(RowFile *file, const json_t *columns, GError **error)
{
    g_autoptr(GString) header = g_string_new(BYTE_ORDER_MARK);
    append_record(header, columns);
    off_t shift = (off_t)header->len - file->header_end;
    char chunk[BUFFER_BYTES];
    for (off_t at = file->end; at > file->header_end;) {
        size_t size = MIN(sizeof chunk, (size_t)(at - file->header_end));
        at -= (off_t)size;
        if (pread(file->fd, chunk, size, at) != (ssize_t)size)
            return error_set(error, E_IO, "%s was changed while it was written; try again",
                             file->path);
        if (!write_at(file, chunk, size, at + shift, error))
            return false;
    }
    file->header_end += shift;
    file->end += shift;
    file->columns = json_array_size(columns);
    return write_at(file, header->str, header->len, 0, error);
}

bool row_file_flush(RowFile *file, const json_t *columns, GError **error)
{
    if (!file->json && json_array_size(columns) > file->columns &&
        !write_header(file, columns, error))
        return false;
    size_t size = file->unwritten->len;
    g_string_append(file->unwritten, file->json ? "\n]\n" : "");
    bool written = write_at(file, file->unwritten->str, file->unwritten->len, file->end, error);
    file->end += written ? (off_t)size : 0;
    g_string_truncate(file->unwritten, 0);
    return written;
}

bool row_file_add(RowFile *file, const json_t *columns, const json_t *values, GError **error)
{
    if (file->json) {
        json_auto_t *row = json_object();
        for (size_t i = 0; i < json_array_size(values); i++)
            json_object_set(row, json_string_value(json_array_get(columns, i)),
                            json_array_get(values, i));
        g_autofree char *text = json_to_text(row);
        g_string_append_printf(file->unwritten, "%s\n%s", file->rows ? "," : "", text);
    } else {
        append_record(file->unwritten, values);
    }
    file->rows++;
    return file->unwritten->len < BUFFER_BYTES || row_file_flush(file, columns, error);
}
