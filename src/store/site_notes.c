#include "store/site_notes.h"

#include "base/text.h"
#include "base/text_file.h"
#include "os/fd.h"
#include "os/file.h"
#include "os/file_lock.h"
#include "policy/redact.h"
#include "policy/url.h"
#include "store/path.h"

static const char preamble[] =
    "# Page notes\n\n"
    "<!-- Format 1. Each site has a heading with its name. Edit this file as you like. -->\n";

typedef struct {
    char *path, *site;
    GPtrArray *lines; /* of the whole file, without their ends */
    const char *line_end;
    GArray *own; /* of guint: the site's lines that are not blank */
    int last;    /* the last of those, else its last heading, else -1 */
} Notes;

static void notes_clear(Notes *notes)
{
    g_free(notes->path);
    g_free(notes->site);
    g_clear_pointer(&notes->lines, g_ptr_array_unref);
    g_clear_pointer(&notes->own, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Notes, notes_clear)

char *site_notes_site(const char *url)
{
    g_autofree char *origin = url_site(url);
    const char *host = origin ? strstr(origin, "://") + 3 : NULL;
    return g_strdup(host && g_str_has_prefix(host, "www.") ? host + 4 : host);
}

/* A person may write "## Shop.example", "# https://www.shop.example/cart:" or "### `shop.example`
 * (orders)". NULL for a title such as "Checkout", unless that is the host that is wanted. */
static char *site_of_heading(const char *title, const char *wanted)
{
    const char *start = title + strspn(title, " \t*_`<");
    g_autofree char *word = g_ascii_strdown(start, (gssize)strcspn(start, " \t*`>,"));
    if (g_str_has_suffix(word, ":"))
        word[strlen(word) - 1] = '\0';
    g_autofree char *url = g_strconcat(strstr(word, "://") ? "" : "https://", word, NULL);
    g_autofree char *site = site_notes_site(url);
    bool is_host = site && (g_str_equal(site, wanted) || g_str_equal(site, "localhost") ||
                            g_regex_match_simple("\\.[a-z]{2}|(\\.\\d+){3}|:\\d", word, 0, 0));
    return is_host ? g_steal_pointer(&site) : NULL;
}

static size_t heading_level(const char *line)
{
    size_t level = strspn(line, "#");
    /* "#buy.primary" is a selector, but "##shop.example" a heading typed in haste. */
    return level <= 6 && (level > 1 || g_ascii_isspace(line[level])) ? level : 0;
}

static void find_own_lines(Notes *notes)
{
    size_t open_level = 0; /* of the site's heading, while under it */
    bool fenced = false;
    for (guint i = 0; i < notes->lines->len; i++) {
        const char *line = notes->lines->pdata[i];
        line += strspn(line, " \t");
        fenced ^= g_str_has_prefix(line, "```");
        size_t level = heading_level(line);
        g_autofree char *site = level ? site_of_heading(line + level, notes->site) : NULL;
        /* A site's heading also ends a fence that was left open. */
        fenced &= !site;
        if (site && g_str_equal(site, notes->site)) {
            open_level = level;
            notes->last = (int)i;
        } else if (site || (level && !fenced && level <= open_level)) {
            open_level = 0;
        } else if (open_level && *line) {
            g_array_append_val(notes->own, i);
            notes->last = (int)i;
        }
    }
}

static bool load(Notes *notes, const char *workspace, GError **error)
{
    g_autofree char *place = g_build_filename(workspace, NOTES_FILE, NULL);
    bool exists = g_file_test(place, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
    notes->path = exists ? path_resolve_file(workspace, NOTES_FILE, error) : g_strdup(place);
    g_autofree char *text = !notes->path ? NULL
                            : exists     ? text_file_read(notes->path, NULL, error)
                                         : g_strdup(preamble);
    if (!text)
        return false;
    notes->line_end = strstr(text, "\r\n") ? "\r\n" : "\n";
    notes->lines = g_ptr_array_new_with_free_func(g_free);
    for (const char *at = text; *at;) {
        size_t size = strcspn(at, "\r\n");
        g_ptr_array_add(notes->lines, g_strndup(at, size));
        at += size + (g_str_has_prefix(at + size, "\r\n") ? 2 : at[size] != '\0');
    }
    notes->own = g_array_new(FALSE, FALSE, sizeof(guint));
    notes->last = -1;
    find_own_lines(notes);
    return true;
}

/* So that a Markdown viewer shows a note as text, and loads no image for it. */
static char *escape(const char *note)
{
    g_autoptr(GRegex) active = g_regex_new("[\\\\<]|(?<=!)\\[", 0, 0, NULL);
    return g_regex_replace(active, note, -1, 0, "\\\\\\0", 0, NULL);
}

static char *unescape(const char *line)
{
    GString *plain = g_string_new(NULL);
    for (const char *at = line; *at; at++)
        g_string_append_c(plain, *at == '\\' && at[1] && strchr("\\<[", at[1]) ? *++at : *at);
    return g_string_free(plain, FALSE);
}

static char *own_line(const Notes *notes, guint i)
{
    return unescape(notes->lines->pdata[g_array_index(notes->own, guint, i)]);
}

char *site_notes_read(const char *workspace, const char *url, GError **error)
{
    g_auto(Notes) notes = {.site = site_notes_site(url)};
    if (!notes.site)
        return g_strdup("");
    if (!load(&notes, workspace, error))
        return NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < notes.own->len; i++) {
        g_autofree char *line = own_line(&notes, i);
        g_string_append_printf(text, "%s%s", i ? "\n" : "", line);
    }
    g_autofree char *redacted = redact_text(text->str);
    if (g_utf8_strlen(redacted, -1) <= SITE_NOTES_CHARS_MAX)
        return g_steal_pointer(&redacted);
    *g_utf8_offset_to_pointer(redacted, SITE_NOTES_CHARS_MAX) = '\0';
    return g_strconcat(redacted, "\n(cut: the rest is in " NOTES_FILE ")", NULL);
}

/* Sets `*found` to an index of notes->own. A line that is just those words wins. */
static bool find_line(const Notes *notes, const char *words, int *found, GError **error)
{
    g_autofree char *wanted = text_fold(words + strspn(words, "-* "));
    guint matches = 0;
    for (guint i = 0; *wanted && i < notes->own->len; i++) {
        g_autofree char *line = own_line(notes, i);
        g_autofree char *folded = text_fold(line + strspn(line, "-* \t"));
        if (!strstr(folded, wanted))
            continue;
        *found = (int)i;
        if (g_str_equal(folded, wanted))
            return true;
        matches++;
    }
    return matches == 1 ||
           error_set(error, E_BAD_ARG,
                     "%u notes for %s hold those words; read the notes, and give words that just "
                     "one holds",
                     matches, notes->site);
}

/* `skipped` is an index of notes->own, or -1. */
static bool append(Notes *notes, const char *added, int skipped, GError **error)
{
    g_autofree char *redacted = redact_text(added);
    g_autofree char *note = text_collapse(redacted);
    g_autofree char *item = g_strconcat("- ", note + (g_str_has_prefix(note, "- ") ? 2 : 0), NULL);
    if (!*note)
        return error_set(error, E_BAD_ARG, "the note is empty; give its text");
    glong chars = g_utf8_strlen(item, -1);
    if (chars - 2 > NOTE_CHARS_MAX)
        return error_set(error, E_LIMIT, "a note has at most %d characters; shorten or split it",
                         NOTE_CHARS_MAX);
    for (guint i = 0; i < notes->own->len; i++) {
        g_autofree char *line = (int)i == skipped ? NULL : own_line(notes, i);
        if (line && g_str_equal(line, item))
            return true;
        chars += line ? g_utf8_strlen(line, -1) + 1 : 0;
    }
    if (chars > SITE_NOTES_CHARS_MAX)
        return error_set(error, E_LIMIT,
                         "the notes for %s would pass %d characters; remove outdated ones first",
                         notes->site, SITE_NOTES_CHARS_MAX);
    if (notes->last < 0) {
        g_ptr_array_add(notes->lines, g_strdup(""));
        g_ptr_array_add(notes->lines, g_strconcat("## ", notes->site, NULL));
        notes->last = (int)notes->lines->len - 1;
    }
    g_ptr_array_insert(notes->lines, notes->last + 1, escape(item));
    return true;
}

static bool save(const Notes *notes, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < notes->lines->len; i++)
        g_string_append(g_string_append(text, notes->lines->pdata[i]), notes->line_end);
    if (text->len > TEXT_FILE_MAX)
        return error_set(error, E_LIMIT, NOTES_FILE " would pass %d MB; ask the user to shorten it",
                         TEXT_FILE_MAX >> 20);
    return file_save(notes->path, text->str, (gssize)text->len, SAVE_DURABLE | SAVE_KEEP_ACCESS,
                     error);
}

bool site_notes_change(const char *workspace, const char *url, const char *removed,
                       const char *added, GError **error)
{
    g_auto(Notes) notes = {.site = site_notes_site(url)};
    if (!notes.site)
        return error_set(error, E_BAD_ARG, "notes belong to a site; open one first");
    /* The file is replaced, so the lock is on its directory. */
    AUTO_FD int turn = file_lock_folder(workspace);
    if (turn < 0)
        return error_set(error, E_IO, "could not write in %s; check that it exists", workspace);
    int dropped = -1;
    if (!load(&notes, workspace, error) ||
        (removed && !find_line(&notes, removed, &dropped, error)) ||
        (added && !append(&notes, added, dropped, error)))
        return false;
    if (dropped >= 0)
        g_ptr_array_remove_index(notes.lines, g_array_index(notes.own, guint, dropped));
    return save(&notes, error);
}
