#include "flow/flow_data.h"

#include <csv.h>

#include "base/text.h"

/* A title and a few empty rows may stand above the header. */
enum { HEADER_WITHIN = 20 };

typedef struct {
    json_t *records, *record; /* an empty line is a record with no fields */
    size_t most;
    bool after_return;
} Parse;

static void on_field(void *bytes, size_t size, void *data)
{
    Parse *parse = data;
    g_autoptr(GString) text = g_string_new_len(bytes, (gssize)size);
    g_string_replace(text, "\r\n", "\n", 0);
    if (json_array_size(parse->records) < parse->most)
        json_array_append_new(parse->record, json_string(text->str));
}

static void on_record(int end, void *data)
{
    Parse *parse = data;
    bool rest_of_break = end == '\n' && parse->after_return && !json_array_size(parse->record);
    parse->after_return = end == '\r';
    if (rest_of_break || json_array_size(parse->records) == parse->most)
        return;
    json_array_append_new(parse->records, parse->record);
    parse->record = json_array();
}

/* The first `most` records. `*broken` says that a misplaced quote ended them. */
static json_t *read_records(const char *csv, char delimiter, size_t most, bool *broken)
{
    Parse parse = {json_array(), json_array(), most};
    struct csv_parser parser;
    /* Not strict, so that 5" may stand in a field; but a quote that never closes would swallow
     * rows. */
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, delimiter);
    csv_parse(&parser, csv, strlen(csv), on_field, on_record, &parse);
    csv_set_opts(&parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
    *broken = csv_fini(&parser, on_field, on_record, &parse) != 0;
    csv_free(&parser);
    json_decref(parse.record);
    return parse.records;
}

static char *key_of(const char *name)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(name), "_-*:", ' '),
                    *plain = text_collapse(spaced);
    return text_fold(plain);
}

/* Borrowed; NULL when no parameter has that name, whatever its case and spacing. */
static const char *parameter_named(json_t *parameters, const char *wanted)
{
    g_autofree char *key = key_of(wanted);
    const char *name, *alike = NULL;
    json_t *value;
    json_object_foreach (parameters, name, value) {
        g_autofree char *other = key_of(name);
        if (g_str_equal(name, wanted))
            return name;
        alike = alike ?: g_str_equal(key, other) ? name : NULL;
    }
    return alike;
}

static char *names_of(json_t *object)
{
    GString *names = g_string_new(NULL);
    const char *name;
    json_t *value;
    json_object_foreach (object, name, value)
        text_quote_cut(g_string_append(names, names->len ? ", " : ""), name, 60);
    return g_string_free(names, FALSE);
}

json_t *flow_data_given(json_t *parameters, const json_t *pairs, GError **error)
{
    json_auto_t *given = json_object();
    for (size_t i = 0; i < json_array_size(pairs); i++) {
        g_auto(GStrv) halves = g_strsplit(json_string_value(json_array_get(pairs, i)), "=", 2);
        const char *name = halves[0] && halves[1] ? parameter_named(parameters, halves[0]) : NULL;
        if (!name) {
            g_autofree char *names = names_of(parameters);
            error_set(error, E_BAD_ARG,
                      "value %zu is not NAME=VALUE for a parameter; the flow has %s", i + 1,
                      *names ? names : "none");
            return NULL;
        }
        json_object_set_new(given, name, json_string(halves[1]));
    }
    return json_incref(given);
}

typedef struct {
    char delimiter;
    size_t index, named; /* of its record; how many of its fields name a parameter */
} Header;

/* The header is the record that names the most parameters, which settles the delimiter too. */
static Header find_header(json_t *parameters, const char *csv)
{
    Header best = {0};
    g_autofree char *start = g_strndup(csv, 1 << 16);
    for (const char *delimiter = ",;\t|"; *delimiter; delimiter++) {
        bool broken;
        json_auto_t *records = read_records(start, *delimiter, HEADER_WITHIN, &broken);
        for (size_t i = 0; i < json_array_size(records); i++) {
            const json_t *record = json_array_get(records, i);
            size_t named = 0;
            for (size_t j = 0; j < json_array_size(record); j++)
                named += parameter_named(parameters, json_string_value(json_array_get(record, j))
                                                         ?: "") != NULL;
            if (named > best.named)
                best = (Header){*delimiter, i, named};
        }
    }
    return best;
}

/* {parameter: its column's place}, or NULL. Adds the other columns to `unused`. */
static json_t *map_columns(json_t *parameters, const json_t *header, json_t *unused, GError **error)
{
    json_auto_t *places = json_object();
    for (size_t i = 0; i < json_array_size(header); i++) {
        const char *title = json_string_value(json_array_get(header, i)),
                   *name = parameter_named(parameters, title);
        if (name && json_object_get(places, name)) {
            error_set(error, E_BAD_ARG, "two columns are named %.60s; remove or rename one", name);
            return NULL;
        }
        if (name)
            json_object_set_new(places, name, json_integer((json_int_t)i));
        else if (*title)
            json_object_set_new(unused, title, json_true());
    }
    return json_incref(places);
}

/* The values that no column gives. Beside an unknown column, a missing one may be a misspelling. */
static json_t *fixed_values(json_t *parameters, json_t *given, const json_t *places, json_t *unused,
                            GError **error)
{
    json_auto_t *values = json_object();
    json_auto_t *missing = json_object();
    const char *name;
    json_t *recorded;
    json_object_foreach (parameters, name, recorded) {
        json_t *value = json_object_get(given, name)
                            ?: json_is_string(recorded) && !json_object_size(unused) ? recorded
                                                                                     : NULL;
        if (!json_object_get(places, name))
            json_object_set(value ? values : missing, name, value ?: json_true());
    }
    if (!json_object_size(missing))
        return json_incref(values);
    g_autofree char *names = names_of(missing), *others = names_of(unused);
    error_set(error, E_BAD_ARG,
              "nothing was run, as there is no value for %s; give a column of that name, or "
              "NAME=VALUE%s%s",
              names, *others ? ". These columns name no parameter: " : "", others);
    return NULL;
}

/* One past the last field that holds anything. */
static size_t filled_width(const json_t *record)
{
    size_t width = json_array_size(record);
    while (width && !json_string_length(json_array_get(record, width - 1)))
        width--;
    return width;
}

static bool add_rows(json_t *rows, const json_t *records, size_t header, json_t *places,
                     json_t *fixed, GError **error)
{
    const json_t *titles = json_array_get(records, header);
    for (size_t i = header + 1; i < json_array_size(records); i++) {
        const json_t *record = json_array_get(records, i);
        if (!filled_width(record) || json_equal(record, titles))
            continue;
        if (filled_width(record) > json_array_size(titles) ||
            json_array_size(record) < filled_width(titles))
            return error_set(error, E_BAD_ARG,
                             "nothing was run, as row %zu has %zu fields and the header %zu; mend "
                             "that row, with quotes around a value that holds the delimiter",
                             i + 1, json_array_size(record), json_array_size(titles));
        json_t *values = json_copy(fixed), *place;
        const char *name;
        json_object_foreach (places, name, place)
            json_object_set(values, name, json_array_get(record, json_integer_value(place)));
        json_array_append_new(rows,
                              json_pack("{s:I,s:o}", "row", (json_int_t)i + 1, "values", values));
    }
    return json_array_size(rows) ||
           error_set(error, E_BAD_ARG, "the data has a header and no rows; add some");
}

static json_t *read_table(json_t *parameters, const char *csv, Header *header, GError **error)
{
    *header = find_header(parameters, csv);
    if (!header->named) {
        g_autofree char *names = names_of(parameters);
        error_set(error, E_BAD_ARG,
                  "the data has no header that names a parameter; start it with a row of %s",
                  *names ? names : "them, once the flow has some");
        return NULL;
    }
    bool broken;
    size_t most = header->index + 1 + DATA_ROWS_MAX;
    json_auto_t *records = read_records(csv, header->delimiter, most + 1, &broken);
    if (json_array_size(records) > most)
        error_set(error, E_LIMIT, "the data has over %d rows; split it", DATA_ROWS_MAX);
    else if (broken)
        error_set(error, E_BAD_ARG,
                  "nothing was run, as a quote in row %zu is never closed; close it",
                  json_array_size(records) + 1);
    else
        return json_incref(records);
    return NULL;
}

json_t *flow_data_rows(json_t *parameters, json_t *given, const char *csv, GError **error)
{
    Header header = {0};
    json_auto_t *records = csv ? read_table(parameters, csv, &header, error) : json_array();
    json_auto_t *unused = json_object();
    json_auto_t *places =
        records ? map_columns(parameters, json_array_get(records, header.index), unused, error)
                : NULL;
    json_auto_t *fixed = places ? fixed_values(parameters, given, places, unused, error) : NULL;
    json_auto_t *rows = json_array();
    if (!fixed || (csv && !add_rows(rows, records, header.index, places, fixed, error)))
        return NULL;
    if (!csv)
        json_array_append_new(rows, json_pack("{s:i,s:O}", "row", 1, "values", fixed));
    g_autofree char *names = names_of(unused);
    return json_pack("{s:O,s:s}", "rows", rows, "unused", names);
}
