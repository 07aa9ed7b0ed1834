/* flow_data.h: the values of a flow's parameters, for one run or for each row of a CSV. Pure. */
#pragma once
#include "base/error.h"
#include "base/json.h"

enum { DATA_ROWS_MAX = 10000 };

/* {name: value} for `pairs`, which are "name=value" strings. */
json_t *flow_data_given(json_t *parameters, const json_t *pairs, GError **error);

/* {rows: [{row, values, written}], unused, recorded, passwords}. `row` is the number that a
 * spreadsheet shows. A value comes from its column, else from `given`, else from the flow;
 * `written` has it as it stands there, and `values` as its field takes it, by the flow's `types`,
 * which may be NULL. `unused` quotes the columns that name no parameter, and `recorded` the
 * parameters that fall back on the flow. `passwords` lists those that the flow does not keep and no
 * column gives. With no `csv`, there is one row. The whole text is checked first, and E_BAD_ARG
 * names the row of a mistake. */
json_t *flow_data_rows(json_t *parameters, const json_t *types, json_t *given, const char *csv,
                       GError **error);

/* The same, but the titles of the columns are those that `columns`, {parameter: title}, gives, and
 * no other is read. With none, it is flow_data_rows. */
json_t *flow_data_rows_by(json_t *columns, json_t *parameters, const json_t *types, json_t *given,
                          const char *csv, GError **error);

/* The header of `csv` and up to `most` rows after it, as arrays of strings. With no parameters to
 * go by, the header is the first of the widest records. */
json_t *flow_data_glance(const char *csv, size_t most);
