#include "os/program.h"

#include "os/fd.h"
#include "os/file.h"
#include "os/platform.h"
#include "os/spawn.h"

static char *find_at(const char *name, const char *folder)
{
    static const char *const endings[] = {"", ".exe", ".cmd", ".bat"};
    g_autofree char *path = g_canonicalize_filename(name, folder);
    for (size_t i = 0; i < (this_platform == PLATFORM_WINDOWS ? G_N_ELEMENTS(endings) : 1); i++) {
        g_autofree char *candidate = g_strconcat(path, endings[i], NULL);
        if (file_is_program(candidate))
            return g_steal_pointer(&candidate);
    }
    return NULL;
}

char *program_find(const char *name, const char *search, const char *base)
{
    if (strpbrk(name, "/" G_DIR_SEPARATOR_S))
        return find_at(name, base);
    g_auto(GStrv) folders = g_strsplit(search ?: "/usr/bin:/bin", G_SEARCHPATH_SEPARATOR_S, -1);
    char *found = NULL;
    for (char **folder = folders; !found && *folder; folder++) {
        g_autofree char *absolute = g_canonicalize_filename(*folder, base);
        found = **folder ? find_at(name, absolute) : NULL;
    }
    return found;
}

char *program_find_here(const char *name)
{
    g_autofree char *here = g_get_current_dir();
    return program_find(name, g_getenv("PATH"), here);
}

char *program_output(char **argv)
{
    g_autoptr(Child) child = spawn_child((ChildPlan){argv, .pipes = PIPE_OUT}, NULL);
    if (!child)
        return NULL;
    GString *output = g_string_new(NULL);
    char chunk[256];
    for (gssize count; (count = fd_read(child->out, chunk, sizeof chunk)) > 0;)
        g_string_append_len(output, chunk, count);
    return g_string_free(output, FALSE);
}
