#include "flow/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/process.h"

struct Journal {
    char *path;
    int fd;
    json_t *states; /* key -> state */
    json_t *counts; /* digest -> how many rows have had it */
};

void journal_free(Journal *journal)
{
    fd_close(&journal->fd);
    json_decref(journal->states);
    json_decref(journal->counts);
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
    errno = ENOSPC; /* what a short write means */
    return (write(journal->fd, line, strlen(line)) == (ssize_t)strlen(line) &&
            fdatasync(journal->fd) == 0) ||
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
    }
    if (ftruncate(journal->fd, line - text) < 0)
        return fail(journal, error);
    return line > text || append(journal, json_pack("{s:i}", "version", JOURNAL_VERSION), error);
}

Journal *journal_open(const char *path, bool anew, GError **error)
{
    g_autoptr(Journal) journal = g_new(Journal, 1);
    *journal = (Journal){g_strdup(path), open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0600),
                         json_object(), json_object()};
    if (journal->fd < 0) {
        fail(journal, error);
        return NULL;
    }
    if (flock(journal->fd, LOCK_EX | LOCK_NB) < 0) {
        error_set(error, E_LOCK_TIMEOUT,
                  "another task is running this flow over rows; wait until it has ended");
        return NULL;
    }
    g_autofree char *text = NULL, *old = g_strconcat(path, ".old", NULL);
    gsize size;
    bool ready = g_file_get_contents(path, &text, &size, error) &&
                 (!anew || g_file_set_contents_full(old, text, (gssize)size,
                                                    G_FILE_SET_CONTENTS_CONSISTENT, 0600, error)) &&
                 load(journal, text, anew ? 0 : size, error);
    return ready ? g_steal_pointer(&journal) : NULL;
}

char *journal_key(Journal *journal, const json_t *values)
{
    g_autofree char *text = json_dumps(values, JSON_COMPACT | JSON_SORT_KEYS);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    int count = json_get_int(journal->counts, digest, 0) + 1;
    json_object_set_new(journal->counts, digest, json_integer(count));
    return g_strdup_printf("%.32s-%d", digest, count);
}

const char *journal_state(const Journal *journal, const char *key)
{
    return json_get_string(journal->states, key);
}

bool journal_note(Journal *journal, const char *key, const char *state, GError **error)
{
    return append(journal, json_pack("{s:s,s:s}", "key", key, "state", state), error);
}
