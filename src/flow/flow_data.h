/* flow_data.h: the values of a flow's parameters, for one run or for each row of a CSV. Pure. */
#pragma once
#include "base/error.h"
#include "base/json.h"

enum { DATA_ROWS_MAX = 10000 };

/* {name: value} for `pairs`, which are "name=value" strings. */
json_t *flow_data_given(json_t *parameters, const json_t *pairs, GError **error);

/* {rows: [{row, values}], unused: "quoted, columns"}, where `row` is the number that a spreadsheet
 * shows. A value comes from its column, else from `given`, else from the flow. With no `csv`, there
 * is one row. The whole text is checked first, and E_BAD_ARG names the row of a mistake. */
json_t *flow_data_rows(json_t *parameters, json_t *given, const char *csv, GError **error);
