#include "base/assets.h"

#include <glib.h>
#include <string.h>

const char *asset_text(const char *path)
{
    for (const Asset *asset = asset_table; asset->path; asset++)
        if (g_str_equal(asset->path, path))
            return asset->data;
    g_error("%s is not embedded", path);
}

const char *asset_function(const char *path, const char *name)
{
    g_autofree char *start = g_strconcat("function ", name, NULL);
    return strstr(asset_text(path), start);
}
