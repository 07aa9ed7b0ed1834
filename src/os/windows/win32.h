/* win32.h: what the files of this folder share. */
#pragma once
#include <glib.h>
#include <stdbool.h>
#include <windows.h>

typedef HANDLE Handle;
static inline void handle_close(Handle *handle)
{
    DWORD cause = GetLastError();
    if (*handle && *handle != INVALID_HANDLE_VALUE)
        CloseHandle(*handle);
    *handle = NULL;
    SetLastError(cause);
}
#define AUTO_HANDLE __attribute__((cleanup(handle_close)))

/* UTF-16 and back. What cannot be converted becomes empty, and so names nothing. */
wchar_t *win32_wide(const char *text);
char *win32_text(const wchar_t *wide);

/* An absolute path in the form that has no limit of 260 characters. */
wchar_t *win32_path(const char *path);

/* The path of an open file with no link in it, in the usual form. NULL with errno set. */
char *win32_path_of(HANDLE file);

/* Sets errno from GetLastError, and returns false. */
bool win32_fail(void);

/* The same, with `error` set to "cannot `action` `object`: reason". */
bool win32_explain(GError **error, const char *action, const char *object);

/* A file's handle as a descriptor, or -1 with errno set if it is invalid; and back. */
int win32_adopt(HANDLE file, int crt_flags);
HANDLE win32_handle_of(int fd);

/* For making what this user alone can open. A folder passes that on. Borrowed. */
SECURITY_ATTRIBUTES *win32_owner_only(void);

/* Gives a file that exists those same permissions. */
bool win32_shut_others_out(const char *path);

/* Whether `sid` is this user, or the group that owns what an administrator makes. */
bool win32_is_us(PSID sid);

bool win32_process_is_our_users(DWORD pid);

/* The event by which the bh with that pid is asked to stop. */
wchar_t *win32_stop_event_name(DWORD pid);
