/* Flows and their data. An input's first line is a flow's file, or a recording to make one from,
 * and the rest is a CSV for it.
 * Covers: src/flow/flow_file.c src/flow/flow_data.c src/flow/flow_make.c src/harvest/row_file.c */
#include "base/text_file.h"
#include "flow/flow_data.h"
#include "flow/flow_file.h"
#include "flow/flow_make.h"
#include "fuzz.h"
#include "harvest/row_file.h"

static void check_rows(const json_t *flow, const json_t *rows)
{
    size_t i, j;
    json_t *row, *step;
    json_array_foreach (rows, i, row) {
        json_t *values = json_object_get(row, "values");
        g_assert_cmpuint(json_object_size(values), ==,
                         json_object_size(json_object_get(flow, "parameters")));
        json_array_foreach (json_object_get(flow, "steps"), j, step) {
            json_auto_t *filled = i < 3 ? flow_fill_in(step, values) : json_null();
            fuzz_check_json(filled);
        }
    }
}

/* A cell that we write comes back as it was, but for the mark that keeps it from being a formula.
 */
static void check_round_trip(const char *cell)
{
    json_auto_t *columns = json_pack("[ss]", "first", "second");
    json_auto_t *values = json_pack("[ss]", "x", cell);
    g_autoptr(RowFile) file = row_file_new(fuzz_dir(), "rows.csv", NULL);
    g_assert_true(row_file_add(file, columns, values, NULL) && row_file_flush(file, columns, NULL));

    g_autofree char *csv = text_file_read(row_file_path(file), NULL, NULL);
    json_auto_t *parameters = json_pack("{s:n,s:n}", "first", "second");
    json_auto_t *table = flow_data_rows(parameters, NULL, NULL, csv, NULL);
    const json_t *row = json_array_get(json_object_get(table, "rows"), 0);
    const char *read = json_get_string(json_object_get(row, "written"), "second");
    g_autoptr(GString) expected = g_string_new(cell);
    g_string_replace(expected, "\r\n", "\n", 0);
    g_assert_true(read && !(*read && strchr("=@", *read)));
    g_assert_cmpstr(read + (*read == '\'' && *cell != '\''), ==, expected->str);
    if (*cell != '\'')
        g_assert_cmpstr(json_get_string(json_object_get(row, "values"), "second"), ==,
                        expected->str);
}

static void store_flow(const Settings *settings, const char *text, size_t size)
{
    g_autofree char *path = fuzz_write("flows/one.json", text, (gssize)size);
    json_auto_t *recorded = json_loadb(text, size, 0, NULL);
    if (!json_array_size(recorded))
        return;
    GError *error = NULL;
    json_auto_t *flow = flow_make(recorded, flow_guess_start(recorded), &error);
    if (fuzz_outcome(flow, &error))
        g_assert_true(flow_write(path, flow, NULL));
    g_ptr_array_unref(flow_list(settings));
}

void fuzz_one(char *text, size_t size G_GNUC_UNUSED)
{
    const char *end = strchrnul(text, '\n');
    g_autofree char *csv = *end ? g_utf8_make_valid(end + 1, -1) : NULL;
    g_autoptr(Settings) settings = settings_new_default(fuzz_dir());
    store_flow(settings, text, end - text);
    check_round_trip(csv ?: "");

    GError *error = NULL;
    json_auto_t *flow = flow_read(settings, "one", &error);
    if (!fuzz_outcome(flow, &error))
        return;
    json_t *parameters = json_object_get(flow, "parameters");
    json_auto_t *pairs = json_pack("[s]", csv ?: "City=Oslo");
    json_auto_t *given = flow_data_given(parameters, pairs, &error);
    fuzz_outcome(given, &error);
    json_auto_t *table = flow_data_rows(parameters, NULL, given, csv, &error);
    if (fuzz_outcome(table, &error))
        check_rows(flow, json_object_get(table, "rows"));
}
