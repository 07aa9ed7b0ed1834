/* redact.h: taking secrets out of what is shown. In linear time, and harmless to repeat.
 * Each function also takes out the stored secrets that scrub.h knows. */
#pragma once
#include "base/json.h"

/* `text` without the userinfo and the token-like parameters of any URL in it, whole or partial.
 * Hash routes and ordinary parameters stay. */
char *redact_text(const char *text);

/* As redact_text, and without the secret-named fields of a JSON, form or multipart body, even
 * one that was cut short. */
char *redact_body(const char *body);

/* A copy of an object of HTTP headers, without the values of those that carry credentials. */
json_t *redact_headers(const json_t *headers);

/* A copy with redact_text applied to every key and string, which become valid UTF-8. Members
 * named for headers or for a body get the functions above. */
json_t *redact_json(const json_t *value);

/* Whether an item of web storage, or a hidden field, may hold a credential, by its name or the
 * shape of its value. It errs on the side of hiding. */
bool redact_is_secret_item(const char *name, const char *value);

/* As redact_text, for data that was read at `origin`: see scrub_data. */
char *redact_data(const char *text, const char *origin);

/* Whether `text` has one of the marks that stand for what was taken out. */
bool redact_is_marked(const char *text);
