/* config_file.h: reading config.json, which people write by hand. */
#pragma once
#include "base/error.h"
#include "base/json.h"

/* The file's object, less the settings that have been deleted; an empty one when the file is absent
 * or blank. E_BAD_ARG gives the line and column of bad JSON, and never quotes the file, which may
 * hold an endpoint's URL. */
json_t *config_file_read(const char *path, GError **error);
