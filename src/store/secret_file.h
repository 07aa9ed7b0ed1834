/* secret_file.h: secrets.json in the state directory, which holds the values that a model may name
 * but never see. docs/guide/secrets.md gives the format. Safe on any thread. */
#pragma once
#include "base/error.h"
#include "base/json.h"

enum { VAULT_VERSION = 1, SECRET_CHARS_MIN = 4, SECRET_BYTES_MAX = 4096, SECRETS_MAX = 200 };

/* {name: {origin, value}}, empty when there is no file. Every value is scrubbed from then on
 * (scrub.h). E_IO for a file that cannot be used, which is left as it is. */
json_t *secret_file_read(const char *state_dir, GError **error);

/* {origin, value}, or E_BAD_ARG with the names that there are. */
json_t *secret_file_find(const char *state_dir, const char *name, GError **error);

/* Stores `secret`, which is {origin, value}, or removes the name for NULL. */
bool secret_file_write(const char *state_dir, const char *name, json_t *secret, GError **error);
