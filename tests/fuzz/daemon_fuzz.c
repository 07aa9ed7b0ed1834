/* The daemon's protocol. An input is all that a client sends, here through a pipe.
 * Covers: src/daemon/connection.c src/daemon/request.c src/net/json_lines.c src/base/json.c */
#include <sys/stat.h>
#include <unistd.h>

#include "base/lock.h"
#include "daemon/connection.h"
#include "dispatch/dispatch.h"
#include "fuzz.h"

#define OURS "the target's own request"

static int ends[2];

static struct {
    Lock lock; /* guards `calls` */
    pthread_cond_t told;
    int calls; /* unanswered, by the last status; -1 until that has come */
} watch = {LOCK_INIT(LOCK_INNERMOST), PTHREAD_COND_INITIALIZER};

bool take_reply(int, const json_t *) IN_PLACE_OF(json_lines_write);
bool take_reply(int fd, const json_t *reply)
{
    if (fd != ends[0])
        return true; /* the audit log */
    g_assert_nonnull(json_object_get(reply, "id"));
    if (!json_get_string(reply, "progress"))
        fuzz_check_reply(reply);
    LOCK_SCOPE(&watch.lock);
    if (json_member_is(reply, "id", OURS))
        watch.calls = json_get_int(json_object_get(reply, "value"), "calls", 0);
    pthread_cond_signal(&watch.told);
    return true;
}

/* A connection that is given over to chats would answer no more. */
int refuse_host(int, const json_t *) IN_PLACE_OF(chat_host_joined);
int refuse_host(int fd G_GNUC_UNUSED, const json_t *request G_GNUC_UNUSED)
{
    return 0;
}

/* Plus two. What GLib keeps for a thread looks leaked while that thread is ending. */
static nlink_t count_threads(void)
{
    struct stat tasks;
    g_assert_no_errno(stat("/proc/self/task", &tasks));
    return tasks.st_nlink;
}

/* Whatever came before, the connection still answers. */
static int ask_for_calls(int fd)
{
    static const char ask[] =
        "\n{\"op\":\"hello\",\"protocol\":1}\n{\"op\":\"status\",\"id\":\"" OURS "\"}\n";
    LOCK_SCOPE(&watch.lock);
    watch.calls = -1;
    g_assert_no_errno(write(fd, ask, strlen(ask)));
    while (watch.calls < 0)
        pthread_cond_wait(&watch.told, &watch.lock.mutex);
    return watch.calls;
}

void fuzz_one(char *text, size_t size)
{
    nlink_t threads = count_threads();
    g_assert_no_errno(pipe(ends));
    Hub *hub = hub_new(fuzz_dir());
    hub_serve(hub, ends[0]);
    g_assert_no_errno(write(ends[1], text, size));
    /* Hanging up would cancel them before they had done much. */
    while (ask_for_calls(ends[1]))
        g_usleep(200);
    close(ends[1]);
    hub_free(hub);
    dispatch_shutdown();
    while (count_threads() > threads)
        g_usleep(200);
}
