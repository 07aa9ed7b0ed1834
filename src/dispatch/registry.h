/* registry.h: finding a registered tool, and what is derived from its row. */
#pragma once
#include "dispatch/tool.h"

/* `table` ends with NULL, and is borrowed for good. Call it before the first thread. */
void tools_register(const Tool *const *table);

/* What a failure says that comes before the handler. `tool` may be NULL. */
Acted tool_acted_before_handler(const Tool *tool);

/* Whether it is of that family of the `tools` setting; NULL stands for a model's default. */
bool tool_is_offered(const Tool *tool, const char *family);

/* E_BAD_ARG, with the nearest name, when there is no such tool. */
const Tool *tool_find(const char *name, GError **error);

/* A copy of `args` (which may be NULL) fit for the handler, or E_BAD_ARG. */
json_t *tool_validate(const Tool *tool, const json_t *args, GError **error);

/* Whether a call is a long job, and its time limit. The arguments need not have been checked. */
bool tool_runs_job(const Tool *tool, const json_t *args);
int tool_timeout_ms(const Tool *tool, const json_t *args);

/* The row's parameter of exactly that name, or NULL. */
const Param *tool_param(const Tool *tool, const char *name);

/* The flat JSON Schema of the arguments that a model is told about. */
json_t *tool_schema(const Tool *tool);
