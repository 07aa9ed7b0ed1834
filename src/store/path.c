#include "store/path.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "base/text.h"
#include "os/fd.h"
#include "os/file.h"
#include "os/folder.h"

enum { NAME_BYTES_MAX = 200, EXTENSION_BYTES_MAX = 16, NUMBER_MAX = 10000 };

static const char TAKEN[] = "exists already; choose a new name in";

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
    size_t length = strlen(dir) - G_IS_DIR_SEPARATOR(dir[strlen(dir) - 1]);
    bool starts = (this_platform == PLATFORM_WINDOWS ? g_ascii_strncasecmp(dir, path, length)
                                                     : strncmp(dir, path, length)) == 0;
    return starts && G_IS_DIR_SEPARATOR(path[length]) && path[length + 1] ? path + length + 1
                                                                          : NULL;
}

bool path_is_plain(Platform platform, const char *relative)
{
    /* A device, with any extension; a stream or a wildcard; or an end that Windows would drop. */
    static const char special[] =
        "(^|[\\\\/])(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]|CON(IN|OUT)\\$) *($|[.\\\\/])"
        "|[<>:\"|?*\\x01-\\x1f]|[. ]($|[\\\\/])";
    return platform != PLATFORM_WINDOWS ||
           (g_utf8_validate(relative, -1, NULL) &&
            !g_regex_match_simple(special, relative, G_REGEX_CASELESS, 0));
}

/* `name` as a path from `dir` with no "." or "..", going by its text alone. The directory itself
 * is the operator's choice, so it may be reached through a symlink. */
static char *relative_name(const char *dir, const char *name)
{
    g_autofree char *root = g_canonicalize_filename(dir, NULL);
    g_autofree char *real_root = file_real_path(dir);
    g_autofree char *path = file_absolute_path(name, root);
    const char *relative = below(root, path) ?: real_root ? below(real_root, path) : NULL;
    return relative && path_is_plain(this_platform, relative) ? g_strdup(relative) : NULL;
}

static int open_root(const char *dir)
{
    return file_make_folder(dir) ? folder_open(dir) : -1;
}

/* Each step starts from the descriptor of the one before, so nothing can be swapped meanwhile. */
static int open_parent(const char *dir, GStrv parts)
{
    int parent = open_root(dir);
    for (; parent >= 0 && parts[1]; parts++) {
        AUTO_FD int above = parent;
        parent = folder_enter(above, *parts);
    }
    return parent;
}

/* Writes the chunks to a hidden file in `parent`, which takes the name `leaf` only when it is
 * whole. So a process that is killed half-way leaves nothing that blocks the next try. */
static bool write_chunks(int parent, const char *leaf, ChunkSource next, void *data,
                         const char *dir, GError **error)
{
    GError *cause = NULL;
    /* The first chunk may be long in coming, as a PDF's is. */
    g_autoptr(GBytes) chunk = next(data, &cause);
    if (cause)
        return error_pass(error, cause);
    g_autofree char *draft = g_strdup_printf(".partial-%08x", g_random_int());
    AUTO_FD int file = folder_create(parent, draft);
    if (file < 0)
        return fail_io(error, dir);
    while (chunk && fd_write_all(file, g_bytes_get_data(chunk, NULL), g_bytes_get_size(chunk))) {
        g_bytes_unref(chunk);
        chunk = next(data, &cause);
    }
    if (!chunk && !cause && folder_rename(parent, draft, leaf))
        return true;
    if (!cause && errno == EEXIST)
        fail(&cause, E_POLICY_DENIED, leaf, TAKEN, dir);
    else if (!cause)
        fail_io(&cause, dir);
    folder_remove(parent, draft);
    return error_pass(error, cause);
}

char *path_write_chunks(const char *dir, const char *name, ChunkSource next, void *data,
                        GError **error)
{
    g_autofree char *relative = relative_name(dir, name);
    if (!relative)
        return fail(error, E_POLICY_DENIED, name,
                    "is outside the directory, or no plain file's name; name a file inside", dir);
    g_auto(GStrv) parts = g_strsplit(relative, G_DIR_SEPARATOR_S, -1);
    const char *leaf = parts[g_strv_length(parts) - 1];

    AUTO_FD int parent = open_parent(dir, parts);
    if (parent >= 0 && folder_has(parent, leaf))
        return fail(error, E_POLICY_DENIED, name, TAKEN, dir);
    if (errno == ELOOP || errno == ENOTDIR)
        return fail(error, E_POLICY_DENIED, name,
                    "passes through a symlink or a file; choose a plain path in", dir);
    if (errno == ENAMETOOLONG)
        return fail(error, E_BAD_ARG, name, "is too long; choose a shorter name in", dir);
    if (parent < 0 || errno != ENOENT)
        return fail_io(error, dir);
    return write_chunks(parent, leaf, next, data, dir, error)
               ? g_canonicalize_filename(relative, dir)
               : NULL;
}

static GBytes *only_chunk(void *data, G_GNUC_UNUSED GError **error)
{
    return g_steal_pointer((GBytes **)data);
}

int path_open_new(const char *dir, const char *name, char **path, GError **error)
{
    *path = path_write_new(dir, name, "", 0, error);
    int file = *path ? file_open(*path, OPEN_WRITE | OPEN_NO_LINK) : -1;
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

static bool holds_only_files(const char *folder, int *entries_left)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        FileKind kind = file_own_info(path).kind;
        if (--*entries_left < 0 || (kind != FILE_REGULAR &&
                                    (kind != FILE_FOLDER || !holds_only_files(path, entries_left))))
            return false;
    }
    return listing != NULL;
}

char *path_resolve_folder(const char *dir, const char *name, GError **error)
{
    int entries_left = 10000;
    g_autofree char *relative = relative_name(dir, name);
    g_autofree char *path = relative ? g_build_filename(dir, relative, NULL) : NULL;
    g_autofree char *real_root = file_real_path(dir), *real = path ? file_real_path(path) : NULL;
    if (!real_root || !real || !below(real_root, real) || !g_file_test(real, G_FILE_TEST_IS_DIR))
        return NULL;
    return holds_only_files(real, &entries_left) ? g_steal_pointer(&real)
                                                 : fail(error, E_POLICY_DENIED, name,
                                                        "holds a symlink, a device or over 10,000 "
                                                        "entries; ask the user for a plain one in",
                                                        dir);
}

char *path_resolve_file(const char *dir, const char *name, GError **error)
{
    static const char outside[] = "is outside the directory; ask the user to put the file in";
    /* By its text first, so that the answer never tells whether a file outside exists. */
    g_autofree char *relative = relative_name(dir, name);
    if (!relative)
        return fail(error, E_POLICY_DENIED, name, outside, dir);
    g_autofree char *path = g_build_filename(dir, relative, NULL);
    g_autofree char *real_root = file_real_path(dir);
    g_autofree char *real = file_real_path(path);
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
    if (!path_is_plain(this_platform, name->str))
        g_string_prepend_c(name, '_');
    return g_string_free(name, FALSE);
}

/* The copy gets its name only when it is whole. */
static char *move_across(const char *source, const char *dir, const char *suggested, GError **error)
{
    g_autofree char *partial = g_strdup_printf("%s/.partial-%08x", dir, g_random_int());
    AUTO_FD int from = file_open(source, OPEN_NO_LINK);
    AUTO_FD int to = from < 0 ? -1 : file_open(partial, OPEN_NEW);
    if (to < 0)
        return fail_io(error, dir);
    char chunk[1 << 16];
    gssize count;
    while ((count = fd_read(from, chunk, sizeof chunk)) > 0 && fd_write_all(to, chunk, count))
        continue;
    char *path = count ? fail_io(error, dir) : path_move_unique(partial, dir, suggested, error);
    g_unlink(path ? source : partial);
    return path;
}

char *path_move_unique(const char *source, const char *dir, const char *suggested, GError **error)
{
    AUTO_FD int root = open_root(dir);
    if (root < 0)
        return fail_io(error, dir);
    g_autofree char *safe = path_safe_name(suggested);
    const char *extension = extension_of(safe);
    for (int number = 1; number < NUMBER_MAX; number++) {
        g_autofree char *name =
            number == 1
                ? g_strdup(safe)
                : g_strdup_printf("%.*s (%d)%s", (int)(extension - safe), safe, number, extension);
        if (folder_take(root, source, name))
            return g_canonicalize_filename(name, dir);
        if (errno == EXDEV)
            return move_across(source, dir, suggested, error);
        if (errno != EEXIST)
            break;
    }
    return fail_io(error, dir);
}
