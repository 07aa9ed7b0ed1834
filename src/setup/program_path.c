#include "setup/program_path.h"

#include "os/self.h"

char *program_path(GError **error)
{
    g_autofree char *path = self_program(error);
    if (!path || g_utf8_validate(path, -1, NULL))
        return g_steal_pointer(&path);
    error_set(error, E_BAD_ARG, "the path of this program is not UTF-8; move it");
    return NULL;
}
