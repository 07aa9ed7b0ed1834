#include "flow/journal.h"

#include <errno.h>

#include "os/fd.h"
#include "os/file.h"
#include "os/file_lock.h"

enum { KEY_SCHEME = 2 };

struct Journal {
    char *path;
    int fd;
    json_t *states; /* key -> state */
    json_t
        *older; /* the keys of the entries that have no "scheme", and have not been carried over */
};

void journal_free(Journal *journal)
{
    fd_close(&journal->fd);
    json_decref(journal->states);
    json_decref(journal->older);
    g_free(journal->path);
    g_free(journal);
}

static bool fail(const Journal *journal, GError **error)
{
    return error_set(
        error, E_IO,
        "could not write %s (%s), without which a row might be sent twice; check the disk",
        journal->path, g_strerror(errno));
}

/* Takes `entry`. */
static bool append(Journal *journal, json_t *entry, GError **error)
{
    g_autofree char *text = json_to_text(entry), *line = g_strconcat(text, "\n", NULL);
    json_decref(entry);
    return (fd_write_all(journal->fd, line, strlen(line)) && file_sync(journal->fd)) ||
           fail(journal, error);
}

/* A last line that a crash cut short was never acted on, and is dropped. */
static bool load(Journal *journal, const char *text, gsize size, GError **error)
{
    const char *line = text;
    for (const char *end; (end = memchr(line, '\n', text + size - line)); line = end + 1) {
        json_auto_t *entry = json_loadb(line, end - line, 0, NULL);
        bool sound = line == text
                         ? json_get_int(entry, "version", 0) == JOURNAL_VERSION
                         : json_get_string(entry, "key") && json_get_string(entry, "state");
        if (!sound)
            return error_set(error, E_IO,
                             "%s is damaged or of a newer bh, so it is not known which rows were "
                             "sent; check the site, then run with again",
                             journal->path);
        json_object_set(journal->states, json_get_text(entry, "key"),
                        json_object_get(entry, "state"));
        if (line > text && !json_object_get(entry, "scheme"))
            json_object_set(journal->older, json_get_text(entry, "key"), json_true());
        json_object_del(journal->older, json_get_text(entry, "was"));
    }
    if (!file_truncate(journal->fd, line - text))
        return fail(journal, error);
    return line > text || append(journal, json_pack("{s:i}", "version", JOURNAL_VERSION), error);
}

Journal *journal_open(const char *path, bool anew, GError **error)
{
    g_autoptr(Journal) journal = g_new(Journal, 1);
    *journal = (Journal){g_strdup(path), file_open(path, OPEN_CREATE | OPEN_APPEND), json_object(),
                         json_object()};
    if (journal->fd < 0) {
        fail(journal, error);
        return NULL;
    }
    if (!file_lock_try(journal->fd)) {
        error_set(error, E_LOCK_TIMEOUT,
                  "another task is running this flow over rows; wait until it has ended");
        return NULL;
    }
    g_autofree char *text = NULL, *old = g_strconcat(path, ".old", NULL);
    gsize size;
    bool ready = g_file_get_contents(path, &text, &size, error) &&
                 (!anew || file_save(old, text, (gssize)size, SAVE_WHOLE, error)) &&
                 load(journal, text, anew ? 0 : size, error);
    return ready ? g_steal_pointer(&journal) : NULL;
}

/* `counts` says how many rows have had each digest. */
static char *next_key(json_t *counts, const json_t *values)
{
    g_autofree char *text = json_dumps(values, JSON_COMPACT | JSON_SORT_KEYS);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    int count = json_get_int(counts, digest, 0) + 1;
    json_object_set_new(counts, digest, json_integer(count));
    return g_strdup_printf("%.32s-%d", digest, count);
}

bool journal_key_rows(Journal *journal, json_t *rows, const json_t *passwords, GError **error)
{
    json_auto_t *counts = json_object(), *older_counts = json_object();
    bool matched = false, any_new = false;
    size_t i;
    json_t *row;
    json_array_foreach (rows, i, row) {
        json_auto_t *values = json_copy(json_object_get(row, "written"));
        g_autofree char *older = next_key(older_counts, values);
        for (size_t j = 0; j < json_array_size(passwords); j++)
            json_object_del(values, json_string_value(json_array_get(passwords, j)));
        g_autofree char *key = next_key(counts, values);
        json_object_set_new(row, "key", json_string(key));
        const char *state = journal_state(journal, older);
        matched |= state != NULL;
        if (json_array_size(passwords) && json_object_del(journal->older, older) == 0) {
            json_object_set_new(journal->states, key, json_string(state));
            if (!append(journal,
                        json_pack("{s:s,s:s,s:i,s:s}", "key", key, "state", state, "scheme",
                                  KEY_SCHEME, "was", older),
                        error))
                return false;
        }
        any_new |= !journal_state(journal, key);
    }
    return !json_array_size(passwords) || !json_object_size(journal->older) || matched ||
           !any_new ||
           error_set(error, E_BAD_ARG,
                     "nothing was run: %s has rows from an older bh that match none of these, and "
                     "may do so only because the password has changed; run their file once more "
                     "with the old password, or check the site and run with again",
                     journal->path);
}

const char *journal_state(const Journal *journal, const char *key)
{
    return json_get_string(journal->states, key);
}

bool journal_note(Journal *journal, const char *key, const char *state, GError **error)
{
    return append(journal,
                  json_pack("{s:s,s:s,s:i}", "key", key, "state", state, "scheme", KEY_SCHEME),
                  error);
}
