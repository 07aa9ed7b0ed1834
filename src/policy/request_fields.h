/* request_fields.h: the named values in a request's query and body. Pure. */
#pragma once
#include "base/json.h"

/* Adds each field of a query or of a form's body to `fields`, as {name: value}. */
void request_fields_of_form(const char *encoded, json_t *fields);

/* The body as JSON: itself if it is JSON, and otherwise the fields of its form. NULL for a body
 * of any other kind. `body` must be valid UTF-8. */
json_t *request_fields_of_body(const char *body);
