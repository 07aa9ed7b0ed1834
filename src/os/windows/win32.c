#include "os/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

wchar_t *win32_wide(const char *text)
{
    return g_utf8_to_utf16(text, -1, NULL, NULL, NULL) ?: g_new0(wchar_t, 1);
}

char *win32_text(const wchar_t *wide)
{
    return g_utf16_to_utf8(wide, -1, NULL, NULL, NULL) ?: g_strdup("");
}

wchar_t *win32_path(const char *path)
{
    g_autofree wchar_t *given = win32_wide(path);
    DWORD size = GetFullPathNameW(given, 0, NULL, NULL);
    g_autofree wchar_t *wide = g_new0(wchar_t, size + 1);
    GetFullPathNameW(given, size, wide, NULL);
    g_autofree char *full = win32_text(wide);
    if (!*full || g_str_has_prefix(full, "\\\\?\\") || g_str_has_prefix(full, "\\\\.\\"))
        return g_steal_pointer(&wide);
    bool shared = g_str_has_prefix(full, "\\\\");
    g_autofree char *marked = g_strconcat(shared ? "\\\\?\\UNC" : "\\\\?\\", full + shared, NULL);
    return win32_wide(marked);
}

char *win32_path_of(HANDLE file)
{
    DWORD size = GetFinalPathNameByHandleW(file, NULL, 0, 0);
    g_autofree wchar_t *wide = g_new0(wchar_t, size + 1);
    if (!size || !GetFinalPathNameByHandleW(file, wide, size, 0)) {
        win32_fail();
        return NULL;
    }
    g_autofree char *marked = win32_text(wide);
    return g_str_has_prefix(marked, "\\\\?\\UNC\\") ? g_strconcat("\\", marked + 7, NULL)
           : g_str_has_prefix(marked, "\\\\?\\")    ? g_strdup(marked + 4)
                                                    : g_steal_pointer(&marked);
}

bool win32_fail(void)
{
    static const struct {
        DWORD theirs;
        int ours;
    } meanings[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},
        {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_DELETE_PENDING, ENOENT},
        {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_LOCK_VIOLATION, EAGAIN},
        {ERROR_NOT_SAME_DEVICE, EXDEV},
        {ERROR_DISK_FULL, ENOSPC},
        {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_INVALID_NAME, ENAMETOOLONG},
        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_TOO_MANY_OPEN_FILES, EMFILE},
        {ERROR_BROKEN_PIPE, EPIPE},
        {ERROR_NO_DATA, EPIPE},
        {ERROR_PIPE_NOT_CONNECTED, EPIPE},
        {ERROR_WRITE_PROTECT, EROFS},
    };
    DWORD cause = GetLastError();
    errno = EIO;
    for (size_t i = 0; i < G_N_ELEMENTS(meanings); i++)
        if (meanings[i].theirs == cause)
            errno = meanings[i].ours;
    return false;
}

bool win32_explain(GError **error, const char *action, const char *object)
{
    DWORD cause = GetLastError();
    g_autofree char *reason = g_win32_error_message((int)cause);
    SetLastError(cause);
    win32_fail();
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(errno), "cannot %s %s: %s", action,
                object, reason);
    return false;
}

int win32_adopt(HANDLE file, int crt_flags)
{
    if (file == INVALID_HANDLE_VALUE) {
        win32_fail();
        return -1;
    }
    int fd = _open_osfhandle((intptr_t)file, crt_flags | _O_NOINHERIT);
    if (fd < 0)
        CloseHandle(file);
    return fd;
}

HANDLE win32_handle_of(int fd)
{
    return (HANDLE)_get_osfhandle(fd);
}

wchar_t *win32_stop_event_name(DWORD pid)
{
    g_autofree char *name = g_strdup_printf("Local\\bh-stop-%lu", pid);
    return win32_wide(name);
}
