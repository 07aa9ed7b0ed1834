/* flow_file.h: flows/NAME.json in the state directory. docs/guide/flows.md gives the format. */
#pragma once
#include "dispatch/tool.h"

enum { FLOW_VERSION = 1 };

/* The path of a flow's file, or with another `extension` of what belongs to it. E_BAD_ARG for the
 * name. */
char *flow_path(const Settings *settings, const char *name, const char *extension, GError **error);

/* The flow, with every step checked. E_BAD_ARG says what is wrong, and where. */
json_t *flow_read(const Settings *settings, const char *name, GError **error);

bool flow_write(const char *path, const json_t *flow, GError **error);

/* The names, sorted. */
GPtrArray *flow_list(const Settings *settings);

/* The row that a step names, or NULL. */
const Tool *flow_step_tool(const json_t *step);

/* A copy of a step with each {{parameter}} replaced. What is put in is not looked at again. In an
 * address it is percent-encoded. */
json_t *flow_fill_in(const json_t *step, const json_t *values);
