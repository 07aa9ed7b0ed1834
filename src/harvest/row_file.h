/* row_file.h: a CSV or JSON file that grows by rows, and is whole after each flush, even
 * one that the disk refuses. */
#pragma once
#include "base/error.h"
#include "base/json.h"

typedef struct RowFile RowFile;

/* A new file in `dir`, by the rules of path_write_new: JSON if `name` ends with .json, else CSV. */
RowFile *row_file_new(const char *dir, const char *name, GError **error);

/* Without it, Excel reads a file in the system's code page. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* The CSV at `path`, which was written here under a header of `columns`, to add to. */
RowFile *row_file_reopen(const char *path, const json_t *columns, GError **error);

/* `text` without the apostrophe that keeps a spreadsheet from taking it for a formula. Borrowed. */
const char *row_file_unguarded(const char *text);

/* Flushes, and gives a CSV's earlier rows the columns that came after them. */
bool row_file_finish(RowFile *file, const json_t *columns, GError **error);

/* `columns` and `values` are arrays of strings. Later rows may have more columns, at the end. */
bool row_file_add(RowFile *file, const json_t *columns, const json_t *values, GError **error);

/* Puts all that was added on the disk, under a header of `columns`. */
bool row_file_flush(RowFile *file, const json_t *columns, GError **error);

/* What a CSV file of `rows`, each an array of strings, would hold; or with `tabs`, the form that a
 * spreadsheet takes from the clipboard. */
char *row_file_text(const json_t *rows, bool tabs);

/* How many of the rows that were added the disk has refused. */
size_t row_file_lost(const RowFile *file);

/* Borrowed. */
const char *row_file_path(const RowFile *file);

void row_file_free(RowFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RowFile, row_file_free)
