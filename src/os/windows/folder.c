/* A folder that is open without FILE_SHARE_DELETE cannot be renamed or removed, and neither can
 * those above it. So its real path stays good for as long as it is held. */
#include "os/folder.h"

#include <errno.h>

#include "os/fd.h"
#include "os/file.h"
#include "os/windows/win32.h"

static int hold(const char *path, DWORD flags)
{
    g_autofree wchar_t *wide = win32_path(path);
    return win32_adopt(CreateFileW(wide, FILE_LIST_DIRECTORY | FILE_READ_ATTRIBUTES,
                                   FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING,
                                   FILE_FLAG_BACKUP_SEMANTICS | flags, NULL),
                       0);
}

/* Empty, which names nothing, if the folder's path is not known. */
static char *path_in(int folder, const char *name)
{
    g_autofree char *parent = win32_path_of(win32_handle_of(folder));
    return parent ? g_build_filename(parent, name, NULL) : g_strdup("");
}

int folder_open(const char *path)
{
    return hold(path, 0);
}

int folder_enter(int folder, const char *name)
{
    g_autofree char *path = path_in(folder, name);
    g_autofree wchar_t *wide = win32_path(path);
    CreateDirectoryW(wide, win32_owner_only());
    AUTO_FD int inner = hold(path, FILE_FLAG_OPEN_REPARSE_POINT);
    if (inner < 0)
        return -1;
    FileKind kind = file_own_info(path).kind;
    errno = kind == FILE_LINK ? ELOOP : ENOTDIR;
    return kind == FILE_FOLDER ? g_steal_fd(&inner) : -1;
}

bool folder_has(int folder, const char *name)
{
    g_autofree char *path = path_in(folder, name);
    return file_own_info(path).kind != FILE_ABSENT;
}

int folder_create(int folder, const char *name)
{
    g_autofree char *path = path_in(folder, name);
    return file_open(path, OPEN_NEW);
}

static bool move_in(int folder, const char *source_path, const char *name)
{
    g_autofree char *path = path_in(folder, name);
    g_autofree wchar_t *from = win32_path(source_path), *to = win32_path(path);
    return MoveFileExW(from, to, 0) || win32_fail();
}

bool folder_rename(int folder, const char *name, const char *new_name)
{
    g_autofree char *path = path_in(folder, name);
    return move_in(folder, path, new_name);
}

/* A disk such as a FAT stick has no permissions to set. */
bool folder_take(int folder, const char *source_path, const char *name)
{
    win32_shut_others_out(source_path);
    return move_in(folder, source_path, name);
}

void folder_remove(int folder, const char *name)
{
    g_autofree char *path = path_in(folder, name);
    g_autofree wchar_t *wide = win32_path(path);
    DeleteFileW(wide);
}
