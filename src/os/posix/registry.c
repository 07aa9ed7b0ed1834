#include "os/registry.h"

#include <glib.h>

char *registry_read(const char *key G_GNUC_UNUSED)
{
    return NULL;
}

bool registry_write(const char *key G_GNUC_UNUSED, const char *value)
{
    return !value;
}
