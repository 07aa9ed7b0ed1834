#include "harvest/columns.h"

#include "policy/redact.h"

enum { HEADER_ROWS_MAX = 16 };

void columns_init(Columns *columns)
{
    *columns = (Columns){json_array(), json_object(), .heads = json_object()};
}

void columns_clear(Columns *columns)
{
    json_decref(columns->names);
    json_decref(columns->places);
    json_decref(columns->heads);
    g_free(columns->origin);
    g_free(columns->first_hidden);
}

static char *key_of(const json_t *cell)
{
    const json_t *column = json_array_get(cell, 0);
    return json_is_string(column) ? g_strdup(json_string_value(column)) : json_to_text(column);
}

void columns_note_headers(Columns *columns, const json_t *rows)
{
    size_t i, j;
    json_t *row, *cell;
    json_array_foreach (rows, i, row) {
        g_autofree char *level = g_strdup_printf("%d", json_get_int(row, "index", 0));
        json_array_foreach (json_object_get(row, "cells"), j, cell) {
            g_autofree char *key = key_of(cell);
            if (!json_object_get(columns->heads, key))
                json_object_set_new(columns->heads, key, json_object());
            json_object_set(json_object_get(columns->heads, key), level, json_array_get(cell, 1));
        }
    }
}

/* "2026 / Q1", from the headers above the column. */
static char *name_from_headers(const Columns *columns, const char *key)
{
    GString *name = g_string_new(NULL);
    const char *above = "";
    for (int i = 1; i <= HEADER_ROWS_MAX; i++) {
        char level[12];
        g_snprintf(level, sizeof level, "%d", i);
        const char *text = json_get_text(json_object_get(columns->heads, key), level);
        if (*text && !g_str_equal(text, above))
            g_string_append_printf(name, "%s%s", name->len ? " / " : "", text);
        above = *text ? text : above;
    }
    if (!name->len)
        g_string_printf(name, "column %s", key);
    return g_string_free(name, FALSE);
}

/* A path ends with "|" and the name that the probe found, if it found one. */
static char *name_from_path(const char *path)
{
    const char *name = strrchr(path, '|');
    return g_strdup(name && name[1] ? name + 1 : "text");
}

/* The place of `name`, which is past the end if it is new; -1 if another column has it. */
static int free_place_of(const Columns *columns, const char *name)
{
    json_int_t place = 0;
    while (place < (json_int_t)json_array_size(columns->names) &&
           !g_str_equal(json_string_value(json_array_get(columns->names, place)), name))
        place++;
    const char *key;
    json_t *taken;
    json_object_foreach (columns->places, key, taken)
        if (json_integer_value(taken) == place)
            return -1;
    return (int)place;
}

/* `of` is the key of the column whose link this one holds, or NULL. */
static void ensure(Columns *columns, const char *key, const char *of)
{
    if (json_object_get(columns->places, key) || json_array_size(columns->names) > COLUMNS_MAX)
        return;
    const json_t *owner =
        of ? json_array_get(columns->names,
                            json_integer_value(json_object_get(columns->places, of)))
           : NULL;
    g_autofree char *raw = of ? g_strconcat(json_string_value(owner), " link", NULL)
                           : g_ascii_isdigit(*key) ? name_from_headers(columns, key)
                                                   : name_from_path(key);
    g_autofree char *base = redact_data(raw, columns->origin), *name = g_strdup(base);
    int place;
    for (int n = 2; (place = free_place_of(columns, name)) < 0; n++) {
        g_free(name);
        name = g_strdup_printf("%s %d", base, n);
    }
    json_object_set_new(columns->places, key, json_integer(place));
    if (place == (int)json_array_size(columns->names))
        json_array_append_new(columns->names, json_text(name));
}

/* A grid's cells come in the order that they were drawn, which need not be that of its columns. */
static void ensure_in_order(Columns *columns, const json_t *cells)
{
    bool present[COLUMNS_MAX + 1] = {0};
    for (size_t i = 0; i < json_array_size(cells); i++) {
        json_int_t number = json_integer_value(json_array_get(json_array_get(cells, i), 0));
        present[CLAMP(number, 0, COLUMNS_MAX)] = true;
    }
    for (int i = 1; i <= COLUMNS_MAX; i++) {
        char key[12];
        g_snprintf(key, sizeof key, "%d", i);
        g_autofree char *name =
            json_object_get(columns->heads, key) ? name_from_headers(columns, key) : NULL;
        if (present[i] || (name && !g_str_has_prefix(name, "column ")))
            ensure(columns, key, NULL);
    }
}

static void put(Columns *columns, json_t *values, const char *key, const json_t *text)
{
    while (json_array_size(values) < json_array_size(columns->names))
        json_array_append_new(values, json_string(""));
    g_autofree char *redacted = redact_data(json_string_value(text) ?: "", columns->origin);
    size_t place = json_integer_value(json_object_get(columns->places, key));
    if (!g_str_equal(redacted, json_string_value(text) ?: "") && !columns->hidden++)
        columns->first_hidden = g_strdup(json_string_value(json_array_get(columns->names, place)));
    json_array_set_new(values, place, json_text(redacted));
}

json_t *columns_place(Columns *columns, const json_t *cells, GError **error)
{
    if (!json_object_size(columns->places))
        ensure_in_order(columns, cells);
    json_auto_t *values = json_array();
    for (int links = 0; links < 2; links++) {
        size_t i;
        json_t *cell;
        json_array_foreach (cells, i, cell) {
            if (links && !json_is_string(json_array_get(cell, 2)))
                continue;
            g_autofree char *key = key_of(cell), *link = g_strconcat(key, " link", NULL);
            ensure(columns, links ? link : key, links ? key : NULL);
            if (json_array_size(columns->names) > COLUMNS_MAX) {
                error_set(error, E_LIMIT,
                          "the rows have over %d columns; name a narrower table or list",
                          COLUMNS_MAX);
                return NULL;
            }
            put(columns, values, links ? link : key, json_array_get(cell, 1 + links));
        }
    }
    return json_incref(values);
}
