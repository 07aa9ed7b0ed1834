/* request_lines.h: saying a repeated request once, as `PUT /api/state 200 (3 times)`. Pure. */
#pragma once
#include <glib.h>

/* How many requests a report's `line` stands for, which is 1 unless it ends with a count. Cuts that
 * count off. */
guint request_line_take_count(char *line);

/* Leaves one of each set of identical request lines in a report, with their total. It is the last
 * one that stays, so that the last line about an address is still its latest outcome. */
void request_lines_fold(GString *report);
