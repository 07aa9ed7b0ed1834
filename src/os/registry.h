/* registry.h: the default values of keys under Windows' HKEY_CURRENT_USER. Other systems have no
 * key, and take none. */
#pragma once
#include <stdbool.h>

/* NULL if there is none. */
char *registry_read(const char *key);

/* Removes the key for NULL. */
bool registry_write(const char *key, const char *value);
