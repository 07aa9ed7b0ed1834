#include "flow/flow_data.h"

#include <csv.h>

#include "base/text.h"
#include "flow/flow_values.h"
#include "harvest/row_file.h"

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
    bool quoted; /* the file starts with a quote, as one does that a program wrote with every field
                    quoted */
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
                best = (Header){*delimiter, i, named, *csv == '"'};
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

static size_t count_of(const char *text, size_t length, char wanted)
{
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += text[i] == wanted;
    return count;
}

/* Two stray quotes make one field of all between them, which then holds the end of one row and the
 * start of another. */
static bool swallows_rows(const json_t *record, char delimiter)
{
    size_t width = json_array_size(record);
    for (size_t i = 0; i < width && width > 1; i++) {
        const char *text = json_string_value(json_array_get(record, i)),
                   *last = strrchr(text, '\n');
        if (last && count_of(text, strcspn(text, "\n"), delimiter) == width - 1 - i &&
            count_of(last, strlen(last), delimiter) == i &&
            !strstr(text, (const char[]){delimiter, ' ', '\0'}))
            return true;
    }
    return false;
}

static bool fits(const char *pattern, const json_t *field)
{
    return g_regex_match_simple(pattern, json_string_value(field) ?: "", G_REGEX_CASELESS, 0);
}

/* One word for a sum, beside nothing but numbers. */
static bool is_totals(const json_t *record)
{
    static const char word[] = "^\\s*((grand "
                               "|sub-?)?totals?|sum|summe|gesamt(summe)?|somme|totale|suma|soma|"
                               "итого|всего|[合总總小][计計]|합계|총계)\\s*[:：]?\\s*$";
    size_t words = 0;
    for (size_t i = 0; i < json_array_size(record); i++) {
        const json_t *field = json_array_get(record, i);
        if (fits("\\p{L}{2}", field) && (words++ || !fits(word, field)))
            return false;
    }
    return words;
}

/* Nothing but units, or words in brackets. */
static bool is_units(const json_t *record)
{
    static const char unit[] =
        "^\\s*([(\\[（][^()\\[\\]]{1,15}[)\\]）]|[%°]\\w?|\\p{Sc}|[mck]?[gm]|kg|lbs?|pcs|units?|"
        "eur|usd|gbp|cny|rmb|元|[ymd]{2,4}[-/.][ymd]{2}[-/.][ymd]{2,4}|text|)\\s*$";
    for (size_t i = 0; i < json_array_size(record); i++)
        if (!fits(unit, json_array_get(record, i)))
            return false;
    return json_array_size(record) > 1;
}

/* Why the record is no row to send, or NULL. */
static const char *misfit_of(const json_t *records, size_t index, Header header, bool is_first)
{
    const json_t *record = json_array_get(records, index);
    size_t next = index + 1;
    while (next < json_array_size(records) && !filled_width(json_array_get(records, next)))
        next++;
    bool is_last = next == json_array_size(records);
    return !header.quoted && swallows_rows(record, header.delimiter)
               ? "has a stray quote, which joins it to the "
                 "rows after it; double the quote, or remove it"
           : is_last && !is_first && is_totals(record) ? "looks like a row of totals; remove it"
           : is_first && !is_last && is_units(record)  ? "looks like a row of units; remove it"
                                                       : NULL;
}

/* Gives each row its `values`. */
static bool convert_rows(json_t *rows, json_t *parameters, const json_t *types,
                         const json_t *places, GError **error)
{
    size_t i;
    json_t *row, *recorded;
    json_array_foreach (rows, i, row)
        json_object_set_new(row, "values", json_object());
    const char *name;
    json_object_foreach (parameters, name, recorded) {
        json_auto_t *column = json_array();
        json_array_foreach (rows, i, row) {
            const char *text = json_get_text(json_object_get(row, "written"), name);
            json_array_append_new(
                column,
                json_string(json_object_get(places, name) ? row_file_unguarded(text) : text));
        }
        if (json_get_string(types, name) &&
            !flow_values_convert(column, json_get_string(types, name), &i, error)) {
            g_prefix_error(error, "nothing was run, as in row %d, under %.60s, ",
                           json_get_int(json_array_get(rows, i), "row", 0), name);
            return false;
        }
        json_array_foreach (rows, i, row)
            json_object_set(json_object_get(row, "values"), name, json_array_get(column, i));
    }
    return true;
}

static bool add_rows(json_t *rows, const json_t *records, Header header, json_t *places,
                     json_t *fixed, GError **error)
{
    const json_t *titles = json_array_get(records, header.index);
    for (size_t i = header.index + 1; i < json_array_size(records); i++) {
        const json_t *record = json_array_get(records, i);
        if (!filled_width(record) || json_equal(record, titles))
            continue;
        const char *misfit = misfit_of(records, i, header, !json_array_size(rows));
        if (misfit)
            return error_set(error, E_BAD_ARG, "nothing was run, as row %zu %s", i + 1, misfit);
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
                              json_pack("{s:I,s:o}", "row", (json_int_t)i + 1, "written", values));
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

json_t *flow_data_rows(json_t *parameters, const json_t *types, json_t *given, const char *csv,
                       GError **error)
{
    Header header = {0};
    json_auto_t *records = csv ? read_table(parameters, csv, &header, error) : json_array();
    json_auto_t *unused = json_object();
    json_auto_t *places =
        records ? map_columns(parameters, json_array_get(records, header.index), unused, error)
                : NULL;
    json_auto_t *fixed = places ? fixed_values(parameters, given, places, unused, error) : NULL;
    json_auto_t *rows = json_array();
    if (!fixed || (csv && !add_rows(rows, records, header, places, fixed, error)))
        return NULL;
    if (!csv)
        json_array_append_new(rows, json_pack("{s:i,s:O}", "row", 1, "written", fixed));
    if (!convert_rows(rows, parameters, types, places, error))
        return NULL;
    json_auto_t *recorded = json_object(), *passwords = json_array();
    const char *name;
    json_t *value;
    json_object_foreach (fixed, name, value) {
        if (json_is_null(json_object_get(parameters, name)))
            json_array_append_new(passwords, json_string(name));
        else if (!json_object_get(given, name))
            json_object_set(recorded, name, value);
    }
    g_autofree char *columns = names_of(unused), *fallen_back = names_of(recorded);
    return json_pack("{s:O,s:s,s:s,s:O}", "rows", rows, "unused", columns, "recorded", fallen_back,
                     "passwords", passwords);
}

/* A copy of `object` with each key that `names` has replaced by its value there. */
static json_t *renamed(const json_t *object, const json_t *names)
{
    json_t *copy = json_object(), *value;
    const char *name;
    json_object_foreach ((json_t *)object, name, value)
        json_object_set(copy, json_get_string(names, name) ?: name, value);
    return copy;
}

json_t *flow_data_rows_by(json_t *columns, json_t *parameters, const json_t *types, json_t *given,
                          const char *csv, GError **error)
{
    if (!json_object_size(columns) || !csv)
        return flow_data_rows(parameters, types, given, csv, error);
    json_auto_t *titles = json_object();
    json_auto_t *names = json_object();
    const char *name;
    json_t *recorded, *row;
    json_object_foreach (parameters, name, recorded) {
        /* One that takes no column gets a name that no column has. */
        g_autofree char *title = json_get_string(columns, name)
                                     ? g_strdup(json_get_string(columns, name))
                                     : g_strdup_printf("%s (of the flow)", name);
        if (json_object_get(names, title)) {
            error_set(error, E_BAD_ARG,
                      "the column %.60s is given to two parameters; choose another for one", title);
            return NULL;
        }
        json_object_set_new(titles, name, json_string(title));
        json_object_set_new(names, title, json_string(name));
    }
    json_auto_t *their_parameters = renamed(parameters, titles);
    json_auto_t *their_types = renamed(types, titles);
    json_auto_t *their_given = renamed(given, titles);
    json_object_foreach (columns, name, recorded)
        json_object_del(their_given, json_get_text(titles, name));
    json_t *data = flow_data_rows(their_parameters, their_types, their_given, csv, error);
    size_t i;
    json_array_foreach (json_object_get(data, "rows"), i, row) {
        json_object_set_new(row, "values", renamed(json_object_get(row, "values"), names));
        json_object_set_new(row, "written", renamed(json_object_get(row, "written"), names));
    }
    json_array_foreach (json_object_get(data, "passwords"), i, row)
        json_string_set(row, json_get_text(names, json_string_value(row)));
    return data;
}

json_t *flow_data_glance(const char *csv, size_t most)
{
    Header best = {','};
    bool broken;
    g_autofree char *start = g_strndup(csv, 1 << 16);
    for (const char *delimiter = ",;\t|"; *delimiter; delimiter++) {
        json_auto_t *records = read_records(start, *delimiter, HEADER_WITHIN, &broken);
        for (size_t i = 0; i < json_array_size(records); i++) {
            const json_t *record = json_array_get(records, i);
            /* A header has a row of its width under it; a stray delimiter in one value has not. */
            bool wider =
                filled_width(record) > best.named &&
                (!best.named || *delimiter == best.delimiter || i <= best.index ||
                 json_array_size(json_array_get(records, i + 1)) == json_array_size(record));
            if (wider && (best.named < 2 || *delimiter != best.delimiter))
                best = (Header){*delimiter, i, filled_width(record)};
        }
    }
    json_t *records = read_records(csv, best.delimiter, best.index + 1 + most, &broken);
    for (size_t i = 0; i < best.index; i++)
        json_array_remove(records, 0);
    return records;
}
