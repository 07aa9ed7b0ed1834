#include "store/audit.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/lock.h"
#include "base/process.h"
#include "net/json_lines.h"
#include "policy/redact.h"
#include "store/lane_file.h"

/* Oldest first. */
static const char *const names[] = {"audit.1.jsonl", "audit.jsonl"};

/* A crash or a full disk may have cut the last line short, and it would take the next with it. */
static bool end_torn_line(int fd)
{
    char last;
    return pread(fd, &last, 1, lseek(fd, 0, SEEK_END) - 1) < 1 || last == '\n' ||
           write(fd, "\n", 1) == 1;
}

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
    AUTO_FD int fd = open(path, O_RDWR | O_CREAT | O_APPEND | O_NOFOLLOW | O_CLOEXEC, 0600);
    if (fd >= 0 && end_torn_line(fd))
        lines_write(fd, redacted);
}

json_t *audit_read(const char *state_dir, const char *task, size_t limit)
{
    json_t *entries = json_array();
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_build_filename(state_dir, names[i], NULL);
        g_autofree char *text = NULL;
        gsize size;
        if (!g_file_get_contents(path, &text, &size, NULL))
            continue;
        /* By length, since a crash can leave a run of NULs. */
        for (char *line = text, *end; line < text + size; line = end + 1) {
            end = memchr(line, '\n', text + size - line) ?: text + size;
            json_auto_t *entry = json_loadb(line, end - line, 0, NULL);
            if (json_get_int(entry, "version", 0) == AUDIT_VERSION &&
                (!task || json_member_is(entry, "task", task)))
                json_array_append(entries, entry);
            if (json_array_size(entries) > limit)
                json_array_remove(entries, 0);
        }
    }
    return entries;
}
