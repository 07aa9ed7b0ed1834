/* row_lines.h: making one line of the lines of a row. Each function works on the last of `lines`,
 * from `first` on. `starts` has the index (a guint) at which each cell begins. Pure. */
#pragma once
#include "page/view/lines.h"

/* Whether they are short enough, and hold no table of their own. */
bool row_lines_fit(const GPtrArray *lines, guint first, const GArray *starts);

/* Moves the cells that follow the row's own line at `first` into it. */
void row_lines_join_cells(GPtrArray *lines, guint first, const GArray *starts);

/* Joins the parts of a card or of an item of a list, if they make one line. */
void row_lines_join_item(GPtrArray *lines, guint first);

/* A virtual grid reuses its rows out of order, and splits a row when columns are pinned. Sorts
 * them, and joins the halves. */
void row_lines_order(GPtrArray *lines, Line *grid, guint first);
