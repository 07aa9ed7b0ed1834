#include "task/audit.h"

#include <fcntl.h>
#include <glib/gstdio.h>

#include "base/lock.h"
#include "base/process.h"
#include "net/lines.h"
#include "policy/redact.h"
#include "task/state.h"

/* Oldest first. */
static const char *const names[] = {"audit.1.jsonl", "audit.jsonl"};

void audit_add(const char *state_dir, const char *task, json_t *entry)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* guards the files */
    g_autofree char *now = state_now();
    json_auto_t *whole =
        json_pack("{s:i,s:s,s:s}", "version", AUDIT_VERSION, "at", now, "task", task);
    json_object_update_new(whole, entry);
    json_auto_t *redacted = redact_json(whole);
    g_autofree char *older = g_build_filename(state_dir, names[0], NULL);
    g_autofree char *path = g_build_filename(state_dir, names[1], NULL);

    LOCK_SCOPE(&lock);
    GStatBuf file;
    if (g_lstat(path, &file) == 0 && file.st_size >= AUDIT_FILE_MAX)
        g_rename(path, older);
    AUTO_FD int fd = open(path, O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW | O_CLOEXEC, 0600);
    if (fd >= 0)
        lines_write(fd, redacted);
}

json_t *audit_read(const char *state_dir, const char *task, size_t limit)
{
    json_t *entries = json_array();
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_build_filename(state_dir, names[i], NULL);
        g_autofree char *text = NULL;
        g_auto(GStrv) lines =
            g_strsplit(g_file_get_contents(path, &text, NULL, NULL) ? text : "", "\n", -1);
        for (char **line = lines; *line; line++) {
            json_auto_t *entry = json_loads(*line, 0, NULL);
            if (json_get_int(entry, "version", 0) == AUDIT_VERSION &&
                (!task || json_member_is(entry, "task", task)))
                json_array_append(entries, entry);
            if (json_array_size(entries) > limit)
                json_array_remove(entries, 0);
        }
    }
    return entries;
}
