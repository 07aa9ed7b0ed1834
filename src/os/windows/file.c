#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

#include "os/fd.h"
#include "os/windows/win32.h"

#include <aclapi.h>

/* As on POSIX, others may rename or delete what we have open. */
enum { SHARED = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* A virus scanner or an indexer opens each new file for a moment, and none can be replaced then. */
enum { BUSY_TRIES = 50, BUSY_PAUSE_MS = 20 };

static bool has(OpenFlags flags, OpenFlags wanted)
{
    return (flags & wanted) == wanted;
}

/* Other reparse points are plain files to us, as those of OneDrive are. */
static bool is_link(HANDLE file)
{
    FILE_ATTRIBUTE_TAG_INFO info;
    return GetFileInformationByHandleEx(file, FileAttributeTagInfo, &info, sizeof info) &&
           info.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(info.ReparseTag);
}

int file_open(const char *path, OpenFlags flags)
{
    errno = ELOOP;
    if (flags & OPEN_NO_LINK && file_own_info(path).kind == FILE_LINK)
        return -1;
    DWORD disposition = has(flags, OPEN_NEW)      ? CREATE_NEW
                        : has(flags, OPEN_CREATE) ? OPEN_ALWAYS
                                                  : OPEN_EXISTING;
    g_autofree wchar_t *wide = win32_path(path);
    AUTO_FD int fd = win32_adopt(
        CreateFileW(wide, GENERIC_READ | (flags & OPEN_WRITE ? GENERIC_WRITE : 0), SHARED,
                    win32_owner_only(), disposition, FILE_ATTRIBUTE_NORMAL, NULL),
        has(flags, OPEN_APPEND) ? _O_APPEND : 0);
    return fd >= 0 && (!has(flags, OPEN_EMPTY) || file_truncate(fd, 0)) ? g_steal_fd(&fd) : -1;
}

gint64 file_size(int fd)
{
    return _filelengthi64(fd);
}

static OVERLAPPED at(gint64 offset)
{
    return (OVERLAPPED){.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
}

gssize file_read_at(int fd, void *bytes, size_t size, gint64 offset)
{
    OVERLAPPED place = at(offset);
    DWORD count = 0;
    bool read = offset >= 0 && (ReadFile(win32_handle_of(fd), bytes, size, &count, &place) ||
                                GetLastError() == ERROR_HANDLE_EOF || win32_fail());
    return read ? (gssize)count : -1;
}

bool file_write_at(int fd, const void *bytes, size_t size, gint64 offset)
{
    OVERLAPPED place = at(offset);
    DWORD count = 0;
    errno = ENOSPC;
    return (WriteFile(win32_handle_of(fd), bytes, size, &count, &place) || win32_fail()) &&
           count == size;
}

bool file_truncate(int fd, gint64 size)
{
    FILE_END_OF_FILE_INFO end = {{.QuadPart = size}};
    return SetFileInformationByHandle(win32_handle_of(fd), FileEndOfFileInfo, &end, sizeof end) ||
           win32_fail();
}

bool file_sync(int fd)
{
    return FlushFileBuffers(win32_handle_of(fd)) || win32_fail();
}

static HANDLE open_to_look(const char *path, DWORD flags)
{
    g_autofree wchar_t *wide = win32_path(path);
    return CreateFileW(wide, FILE_READ_ATTRIBUTES | READ_CONTROL, SHARED, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS | flags, NULL);
}

/* Windows counts tenths of a microsecond from 1601. */
static gint64 unix_us(LARGE_INTEGER time)
{
    return time.QuadPart / 10 - G_GINT64_CONSTANT(11644473600) * G_USEC_PER_SEC;
}

static FileInfo info_by(DWORD flags, const char *path)
{
    AUTO_HANDLE Handle file = open_to_look(path, flags);
    if (file == INVALID_HANDLE_VALUE && !win32_fail())
        return (FileInfo){FILE_ABSENT};
    FILE_BASIC_INFO basic;
    LARGE_INTEGER size = {0};
    if (GetFileType(file) != FILE_TYPE_DISK ||
        !GetFileInformationByHandleEx(file, FileBasicInfo, &basic, sizeof basic))
        return (FileInfo){FILE_SPECIAL};
    GetFileSizeEx(file, &size);
    return (FileInfo){is_link(file)                                     ? FILE_LINK
                      : basic.FileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER
                                                                        : FILE_REGULAR,
                      size.QuadPart, unix_us(basic.LastWriteTime), unix_us(basic.ChangeTime)};
}

FileInfo file_info(const char *path)
{
    return info_by(0, path);
}

FileInfo file_own_info(const char *path)
{
    return info_by(FILE_FLAG_OPEN_REPARSE_POINT, path);
}

/* GLib takes \folder for absolute, but its drive would be that of whichever process opens it. */
char *file_absolute_path(const char *path, const char *base)
{
    bool lacks_drive =
        G_IS_DIR_SEPARATOR(path[0]) && !G_IS_DIR_SEPARATOR(path[1]) && base[0] && base[1] == ':';
    g_autofree char *whole = g_strdup_printf("%.*s%s", lacks_drive ? 2 : 0, base, path);
    return g_canonicalize_filename(whole, base);
}

char *file_real_path(const char *path)
{
    AUTO_HANDLE Handle file = open_to_look(path, 0);
    return file != INVALID_HANDLE_VALUE || win32_fail() ? win32_path_of(file) : NULL;
}

bool file_make_folder(const char *path)
{
    FileKind kind = file_info(path).kind;
    if (kind != FILE_ABSENT) {
        errno = ENOTDIR;
        return kind == FILE_FOLDER;
    }
    g_autofree char *full = g_canonicalize_filename(path, NULL), *parent = g_path_get_dirname(full);
    g_autofree wchar_t *wide = win32_path(full);
    return strlen(parent) < strlen(full) && file_make_folder(parent) &&
           (CreateDirectoryW(wide, win32_owner_only()) || GetLastError() == ERROR_ALREADY_EXISTS ||
            win32_fail());
}

bool file_make_private(const char *path)
{
    AUTO_HANDLE Handle folder = open_to_look(path, FILE_FLAG_OPEN_REPARSE_POINT);
    if (folder == INVALID_HANDLE_VALUE)
        return win32_fail();
    PSID owner = NULL;
    PSECURITY_DESCRIPTOR security = NULL;
    GetSecurityInfo(folder, SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION, &owner, NULL, NULL, NULL,
                    &security);
    bool ours = win32_is_us(owner) && !is_link(folder);
    LocalFree(security);
    errno = EPERM;
    return ours && win32_shut_others_out(path);
}

bool file_is_writable(const char *path)
{
    AUTO_FD int fd = file_open(path, OPEN_WRITE);
    return fd >= 0;
}

bool file_is_program(const char *path)
{
    return g_regex_match_simple("\\.(exe|com|cmd|bat)$", path, G_REGEX_CASELESS, 0) &&
           file_info(path).kind == FILE_REGULAR;
}

static bool write_out(const char *path, const char *bytes, size_t size, bool durable)
{
    AUTO_FD int fd = file_open(path, OPEN_CREATE | OPEN_EMPTY);
    return fd >= 0 && file_write_at(fd, bytes, size, 0) && (!durable || file_sync(fd));
}

/* ReplaceFile passes the old file's permissions on to the new. */
static bool replace_keeping_access(const char *draft, const char *path)
{
    g_autofree wchar_t *from = win32_path(draft), *to = win32_path(path);
    return ReplaceFileW(to, from, NULL, 0, NULL, NULL);
}

bool file_save(const char *path, const char *bytes, gssize size, SaveFlags flags, GError **error)
{
    size_t length = size < 0 ? strlen(bytes) : (size_t)size;
    if (flags & SAVE_IN_PLACE)
        return write_out(path, bytes, length, false) || win32_explain(error, "write", path);
    g_autofree char *draft = g_strdup_printf("%s.%08x", path, g_random_int());
    if (write_out(draft, bytes, length, true) &&
        ((flags & SAVE_KEEP_ACCESS && replace_keeping_access(draft, path)) ||
         file_rename(draft, path)))
        return true;
    win32_explain(error, "write", path);
    g_autofree wchar_t *wide = win32_path(draft);
    DeleteFileW(wide);
    return false;
}

bool file_rename(const char *from, const char *to)
{
    g_autofree wchar_t *source = win32_path(from), *target = win32_path(to);
    for (int tries = 1; !MoveFileExW(source, target, MOVEFILE_REPLACE_EXISTING); tries++) {
        win32_fail();
        if (tries == BUSY_TRIES || (errno != EACCES && errno != EBUSY))
            return false;
        Sleep(BUSY_PAUSE_MS);
    }
    return true;
}
