#include "store/log_file.h"

#include <errno.h>

#include "base/lock.h"
#include "os/fd.h"
#include "os/file.h"

char *log_file_path(const char *state_dir, const char *name, const char *extension, bool older)
{
    return g_strdup_printf("%s/%s%s.%s", state_dir, name, older ? ".1" : "", extension);
}

/* A crash or a full disk may have cut the last line short, and it would take the next with it. */
static bool has_torn_line(int fd)
{
    char last;
    return file_read_at(fd, &last, 1, file_size(fd) - 1) == 1 && last != '\n';
}

bool log_file_append(const char *state_dir, const char *name, const char *extension,
                     const char *line, GError **error)
{
    static Lock lock = LOCK_INIT(LOCK_LOG_FILES); /* guards the files */
    g_autofree char *older = log_file_path(state_dir, name, extension, true);
    g_autofree char *path = log_file_path(state_dir, name, extension, false);

    LOCK_SCOPE(&lock);
    if (file_own_info(path).size >= LOG_FILE_MAX)
        file_rename(path, older);
    AUTO_FD int fd = file_open(path, OPEN_CREATE | OPEN_APPEND | OPEN_NO_LINK);
    g_autofree char *text =
        fd < 0 ? NULL : g_strconcat(has_torn_line(fd) ? "\n" : "", line, "\n", NULL);
    return (text && fd_write_all(fd, text, strlen(text))) ||
           error_set(error, E_IO,
                     "%s could not be written (%s); check its disk's space and permissions", path,
                     g_strerror(errno));
}
