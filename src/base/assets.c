#include "base/assets.h"

#include <glib.h>

const char *asset_text(const char *path)
{
    for (const Asset *asset = asset_table; asset->path; asset++)
        if (g_str_equal(asset->path, path))
            return asset->data;
    g_error("%s is not embedded", path);
}
