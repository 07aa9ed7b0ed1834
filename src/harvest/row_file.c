#include "harvest/row_file.h"

#include <csv.h>
#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>

#include "os/fd.h"
#include "os/file.h"
#include "store/path.h"

enum { BUFFER_BYTES = 1 << 14 };

static const char JSON_END[] = "\n]\n";

struct RowFile {
    char *path;
    int fd;
    bool json, refused;     /* the disk has refused a write */
    size_t narrowest;       /* the fewest columns that a row may have */
    size_t rows, lost;      /* that were added, and those of them that the disk refused */
    size_t columns;         /* `columns` are those of the header on the disk */
    gint64 header_end, end; /* JSON's closing bracket lies past `end` */
    GString *unwritten;
    GArray *row_ends; /* of gsize: where each row ends in `unwritten` */
};

RowFile *row_file_new(const char *dir, const char *name, GError **error)
{
    g_autofree char *path = NULL, *lower = g_ascii_strdown(name, -1);
    int fd = path_open_new(dir, name, &path, error);
    if (fd < 0)
        return NULL;
    bool json = g_str_has_suffix(lower, ".json");
    RowFile *file = g_new(RowFile, 1);
    *file = (RowFile){g_steal_pointer(&path),
                      fd,
                      json,
                      .narrowest = G_MAXSIZE,
                      .unwritten = g_string_new(json ? "[" : ""),
                      .row_ends = g_array_new(FALSE, FALSE, sizeof(gsize))};
    return file;
}

void row_file_free(RowFile *file)
{
    if (file->refused && file_size(file->fd) == 0)
        g_unlink(file->path); /* the disk took nothing, and the name is wanted for the next try */
    fd_close(&file->fd);
    g_string_free(file->unwritten, TRUE);
    g_array_unref(file->row_ends);
    g_free(file->path);
    g_free(file);
}

const char *row_file_path(const RowFile *file)
{
    return file->path;
}

size_t row_file_lost(const RowFile *file)
{
    return file->lost;
}

/* A signed number is no formula, and should stay a number. */
static bool looks_like_formula(const char *text)
{
    if (*text == '-' || *text == '+')
        return text[1 + strspn(text + 1, "0123456789.,%")] != '\0';
    return (*text && strchr("=@\t\r", *text)) || g_str_has_prefix(text, "＝");
}

const char *row_file_unguarded(const char *text)
{
    return text + (*text == '\'' && looks_like_formula(text + 1));
}

/* A phone number or an amount: with no letter it can call nothing. */
static bool is_signed_figure(const char *text)
{
    return g_regex_match_simple("^[-+][\\d\\p{Sc}\\p{Han} \\x{a0}.,%()-]+$", text,
                                G_REGEX_DOLLAR_ENDONLY, 0);
}

static void append_separated(GString *out, const json_t *values, const char *separator)
{
    size_t i;
    json_t *value;
    json_array_foreach (values, i, value) {
        const char *plain = json_string_value(value) ?: "";
        /* The clipboard also goes to programs that would show the apostrophe. */
        bool guarded =
            looks_like_formula(plain) && !(*separator == '\t' && is_signed_figure(plain));
        g_autofree char *text = g_strconcat(guarded ? "'" : "", plain, NULL);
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

RowFile *row_file_reopen(const char *path, const json_t *columns, GError **error)
{
    int fd = file_open(path, OPEN_WRITE | OPEN_NO_LINK);
    if (fd < 0) {
        error_set(error, E_IO, "could not open %s: %s; check its permissions", path,
                  g_strerror(errno));
        return NULL;
    }
    g_autoptr(GString) header = g_string_new(BYTE_ORDER_MARK);
    append_record(header, columns);
    RowFile *file = g_new(RowFile, 1);
    *file = (RowFile){g_strdup(path),
                      fd,
                      .columns = json_array_size(columns),
                      .header_end = (gint64)header->len,
                      .end = file_size(fd),
                      .unwritten = g_string_new(NULL),
                      .row_ends = g_array_new(FALSE, FALSE, sizeof(gsize))};
    return file;
}

char *row_file_text(const json_t *rows, bool tabs)
{
    GString *out = g_string_new(tabs ? "" : BYTE_ORDER_MARK);
    for (size_t i = 0; i < json_array_size(rows); i++)
        append_separated(out, json_array_get(rows, i), tabs ? "\t" : ",");
    return g_string_free(out, FALSE);
}

static bool write_at(RowFile *file, const char *bytes, size_t size, gint64 at, GError **error)
{
    bool written = file_write_at(file->fd, bytes, size, at);
    file->refused |= !written;
    return written || error_set(error, E_IO, "could not write %s: %s; check the disk's space",
                                file->path, g_strerror(errno));
}

/* A column that turns up late makes the header longer, so the rows move down, last first. */
static bool write_header(RowFile *file, const json_t *columns, GError **error)
{
    g_autoptr(GString) header = g_string_new(BYTE_ORDER_MARK);
    append_record(header, columns);
    gint64 shift = (gint64)header->len - file->header_end;
    /* The room is taken first, so that a full disk refuses before any row has moved. */
    if (!write_at(file, header->str, (size_t)shift, file->end, error))
        return false;
    char chunk[BUFFER_BYTES];
    for (gint64 at = file->end; at > file->header_end;) {
        size_t size = MIN(sizeof chunk, (size_t)(at - file->header_end));
        at -= (gint64)size;
        if (file_read_at(file->fd, chunk, size, at) != (ssize_t)size)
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

/* Cuts the file after the last row that the disk took whole, if it took `some` of `unwritten`. */
static void keep_whole_rows(RowFile *file, bool some)
{
    gint64 closing = file->json ? (gint64)strlen(JSON_END) : 0;
    gint64 room = some ? file_size(file->fd) - file->end - closing : 0;
    guint kept = 0;
    while (kept < file->row_ends->len && (gint64)g_array_index(file->row_ends, gsize, kept) <= room)
        kept++;
    file->lost += file->row_ends->len - kept;
    file->end += kept ? (gint64)g_array_index(file->row_ends, gsize, kept - 1) : 0;
    bool is_closed = file->end && file_write_at(file->fd, JSON_END, (size_t)closing, file->end);
    (void)file_truncate(file->fd, file->end + (is_closed ? closing : 0));
}

bool row_file_flush(RowFile *file, const json_t *columns, GError **error)
{
    size_t size = file->unwritten->len;
    g_string_append(file->unwritten, file->json ? JSON_END : "");
    /* Rows that came after a refusal would leave a gap. */
    bool may_write =
        file->refused
            ? error_set(error, E_IO, "could not write %s; check the disk's space", file->path)
            : file->json || json_array_size(columns) <= file->columns ||
                  write_header(file, columns, error);
    bool written =
        may_write && write_at(file, file->unwritten->str, file->unwritten->len, file->end, error);
    if (written)
        file->end += (gint64)size;
    else
        keep_whole_rows(file, may_write);
    g_string_truncate(file->unwritten, 0);
    g_array_set_size(file->row_ends, 0);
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
        file->narrowest = MIN(file->narrowest, json_array_size(values));
    }
    file->rows++;
    g_array_append_val(file->row_ends, file->unwritten->len);
    return file->unwritten->len < BUFFER_BYTES || row_file_flush(file, columns, error);
}

/* Every field is quoted, so outside quotes there are only commas and ends of lines. */
static bool copy_widened(const RowFile *file, FILE *out)
{
    char chunk[BUFFER_BYTES];
    size_t fields = 1;
    bool quoted = false;
    ssize_t size;
    for (gint64 at = 0; (size = file_read_at(file->fd, chunk, sizeof chunk, at)) > 0; at += size) {
        for (ssize_t i = 0; i < size; i++) {
            quoted ^= chunk[i] == '"';
            fields += !quoted && chunk[i] == ',';
            for (; !quoted && chunk[i] == '\r' && fields < file->columns; fields++)
                fputs(",\"\"", out);
            fields = !quoted && chunk[i] == '\n' ? 1 : fields;
            fputc(chunk[i], out);
        }
    }
    return size == 0 && !ferror(out);
}

bool row_file_finish(RowFile *file, const json_t *columns, GError **error)
{
    if (!row_file_flush(file, columns, error))
        return false;
    if (file->json || file->narrowest >= file->columns)
        return true;
    g_autofree char *draft = g_strdup_printf("%s.%08x", file->path, g_random_int());
    FILE *out = fdopen(file_open(draft, OPEN_NEW), "wb");
    bool copied = out && copy_widened(file, out);
    fd_close(&file->fd); /* Windows replaces no file that is open */
    if (out && fclose(out) == 0 && copied && file_rename(draft, file->path))
        return true;
    g_unlink(draft);
    return error_set(error, E_IO, "could not give all rows of %s one width; check the disk's space",
                     file->path);
}
