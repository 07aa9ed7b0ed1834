#include "store/path.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

enum { NAME_BYTES_MAX = 200, EXTENSION_BYTES_MAX = 16, NUMBER_MAX = 10000 };

typedef int Descriptor;
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(Descriptor, close, -1)

static char *fail(GError **error, ErrorCode code, const char *name, const char *problem,
                  const char *dir)
{
    g_autofree char *quoted = text_quoted(name, 200);
    error_set(error, code, "%s %s %s", quoted, problem, dir);
    return NULL;
}

static char *fail_io(GError **error, const char *dir)
{
    error_set(error, E_IO, "could not write in %s: %s; check its space and permissions", dir,
              g_strerror(errno));
    return NULL;
}

/* What follows `dir` in `path`, or NULL when it is not below it. Both are canonical. */
static const char *below(const char *dir, const char *path)
{
    size_t length = g_str_equal(dir, "/") ? 0 : strlen(dir);
    bool inside = strncmp(dir, path, length) == 0 && path[length] == '/' && path[length + 1];
    return inside ? path + length + 1 : NULL;
}

/* `name` as a path from `dir` with no "." or "..", going by its text alone. The directory itself
 * is the operator's choice, so it may be reached through a symlink. */
static char *relative_name(const char *dir, const char *name)
{
    g_autofree char *root = g_canonicalize_filename(dir, NULL);
    g_autofree char *real_root = realpath(dir, NULL);
    g_autofree char *path = g_canonicalize_filename(name, root);
    return g_strdup(below(root, path) ?: real_root ? below(real_root, path) : NULL);
}

static int open_root(const char *dir)
{
    return g_mkdir_with_parents(dir, 0700) < 0 ? -1 : open(dir, O_DIRECTORY | O_CLOEXEC);
}

/* Each step starts from the descriptor of the one before, so nothing can be swapped meanwhile. */
static int open_parent(const char *dir, GStrv parts)
{
    int parent = open_root(dir);
    for (; parent >= 0 && parts[1]; parts++) {
        g_auto(Descriptor) above = parent;
        if (mkdirat(above, *parts, 0700) < 0 && errno != EEXIST)
            return -1;
        parent = openat(above, *parts, O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    }
    return parent;
}

static bool write_all(int file, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno != EINTR)
            return false;
        bytes += MAX(written, 0);
        size -= MAX(written, 0);
    }
    return true;
}

static bool write_chunks(int file, ChunkSource next, void *data, const char *dir, GError **error)
{
    for (;;) {
        GError *cause = NULL;
        g_autoptr(GBytes) chunk = next(data, &cause);
        if (!chunk)
            return !cause || error_pass(error, cause);
        if (!write_all(file, g_bytes_get_data(chunk, NULL), g_bytes_get_size(chunk)))
            return fail_io(error, dir);
    }
}

char *path_write_chunks(const char *dir, const char *name, ChunkSource next, void *data,
                        GError **error)
{
    g_autofree char *relative = relative_name(dir, name);
    if (!relative)
        return fail(error, E_POLICY_DENIED, name, "is outside the directory; name a file inside",
                    dir);
    g_auto(GStrv) parts = g_strsplit(relative, "/", -1);
    const char *leaf = parts[g_strv_length(parts) - 1];

    g_auto(Descriptor) parent = open_parent(dir, parts);
    g_auto(Descriptor) file =
        parent < 0 ? -1 : openat(parent, leaf, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0 && errno == EEXIST)
        return fail(error, E_POLICY_DENIED, name, "exists already; choose a new name in", dir);
    if (file < 0 && (errno == ELOOP || errno == ENOTDIR))
        return fail(error, E_POLICY_DENIED, name,
                    "passes through a symlink or a file; choose a plain path in", dir);
    if (file < 0 && errno == ENAMETOOLONG)
        return fail(error, E_BAD_ARG, name, "is too long; choose a shorter name in", dir);
    if (file < 0)
        return fail_io(error, dir);
    if (!write_chunks(file, next, data, dir, error)) {
        unlinkat(parent, leaf, 0);
        return NULL;
    }
    return g_canonicalize_filename(relative, dir);
}

static GBytes *only_chunk(void *data, G_GNUC_UNUSED GError **error)
{
    return g_steal_pointer((GBytes **)data);
}

int path_open_new(const char *dir, const char *name, char **path, GError **error)
{
    *path = path_write_new(dir, name, "", 0, error);
    int file = *path ? open(*path, O_RDWR | O_NOFOLLOW | O_CLOEXEC) : -1;
    if (*path && file < 0)
        fail_io(error, dir);
    return file;
}

char *path_write_new(const char *dir, const char *name, const void *bytes, size_t size,
                     GError **error)
{
    g_autoptr(GBytes) chunk = g_bytes_new_static(bytes, size);
    return path_write_chunks(dir, name, only_chunk, (void *)&chunk, error);
}

char *path_resolve_file(const char *dir, const char *name, GError **error)
{
    static const char outside[] = "is outside the directory; ask the user to put the file in";
    /* By its text first, so that the answer never tells whether a file outside exists. */
    g_autofree char *relative = relative_name(dir, name);
    if (!relative)
        return fail(error, E_POLICY_DENIED, name, outside, dir);
    g_autofree char *path = g_build_filename(dir, relative, NULL);
    g_autofree char *real_root = realpath(dir, NULL);
    g_autofree char *real = realpath(path, NULL);
    if (real_root && real && !below(real_root, real))
        return fail(error, E_POLICY_DENIED, name, outside, dir);
    if (!real_root || !real || !g_file_test(real, G_FILE_TEST_IS_REGULAR) ||
        !g_utf8_validate(real, -1, NULL))
        return fail(error, E_BAD_ARG, name, "is absent or not a regular file; name one in", dir);
    return g_steal_pointer(&real);
}

/* Where the extension starts, or the end of a name that has none. */
static const char *extension_of(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && strlen(dot) <= EXTENSION_BYTES_MAX ? dot : name + strlen(name);
}

char *path_safe_name(const char *suggested)
{
    g_autofree char *valid = g_utf8_make_valid(suggested, -1);
    const char *slash = strrchr(g_strdelimit(valid, "\\", '/'), '/');
    const char *start = slash ? slash + 1 : valid;
    GString *name = g_string_new(NULL);
    for (const char *at = start + strspn(start, ". -"); *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        /* What is not graphic includes the marks that make "exe.txt" of "txt.exe". */
        bool safe = c == ' ' || (g_unichar_isgraph(c) && !g_unichar_isspace(c) &&
                                 !(c < 0x80 && strchr("<>:\"|?*", (int)c)));
        g_string_append_unichar(name, safe ? c : '_');
    }
    while (name->len && strchr(". ", name->str[name->len - 1]))
        g_string_truncate(name, name->len - 1);
    if (name->len > NAME_BYTES_MAX) {
        const char *cut = g_utf8_prev_char(name->str + NAME_BYTES_MAX - EXTENSION_BYTES_MAX);
        g_string_erase(name, cut - name->str, extension_of(name->str) - cut);
    }
    if (!name->len)
        g_string_assign(name, "download");
    return g_string_free(name, FALSE);
}

/* The copy gets its name only when it is whole. */
static char *move_across(const char *source, const char *dir, const char *suggested, GError **error)
{
    g_autofree char *partial = g_build_filename(dir, ".partial-XXXXXX", NULL);
    g_auto(Descriptor) from = open(source, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    g_auto(Descriptor) to = from < 0 ? -1 : g_mkstemp_full(partial, O_WRONLY | O_CLOEXEC, 0600);
    if (to < 0)
        return fail_io(error, dir);
    ssize_t sent;
    while ((sent = sendfile(to, from, NULL, 1 << 30)) > 0)
        continue;
    char *path = sent < 0 ? fail_io(error, dir) : path_move_unique(partial, dir, suggested, error);
    unlink(path ? source : partial);
    return path;
}

char *path_move_unique(const char *source, const char *dir, const char *suggested, GError **error)
{
    g_auto(Descriptor) root = open_root(dir);
    if (root < 0 || chmod(source, 0600) < 0)
        return fail_io(error, dir);
    g_autofree char *safe = path_safe_name(suggested);
    const char *extension = extension_of(safe);
    for (int number = 1; number < NUMBER_MAX; number++) {
        g_autofree char *name =
            number == 1
                ? g_strdup(safe)
                : g_strdup_printf("%.*s (%d)%s", (int)(extension - safe), safe, number, extension);
        if (renameat2(AT_FDCWD, source, root, name, RENAME_NOREPLACE) == 0)
            return g_canonicalize_filename(name, dir);
        if (errno == EXDEV)
            return move_across(source, dir, suggested, error);
        if (errno != EEXIST)
            break;
    }
    return fail_io(error, dir);
}
