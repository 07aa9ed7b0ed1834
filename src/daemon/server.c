#include "daemon/server.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "base/process.h"
#include "browser/launch/launch.h"
#include "chat/chat.h"
#include "daemon/connection.h"
#include "dispatch/dispatch.h"
#include "net/json_lines.h"
#include "net/unix.h"
#include "pairing/extension_server.h"
#include "store/run_dir.h"

enum {
    IDLE_CHECK_MS = 30000,
    PREDECESSOR_S = 15, /* for a daemon that is still ending */
};

static bool has_window(const char *state_dir)
{
    json_auto_t *browser = launch_describe(state_dir);
    return !json_get_bool(browser, "headless", true);
}

static bool has_charges(const char *state_dir)
{
    /* With its directory deleted, no client can ever reach this daemon again. */
    g_autofree char *socket = run_dir_path(state_dir, RUN_SOCKET);
    json_auto_t *extension = panel_status();
    return g_file_test(socket, G_FILE_TEST_EXISTS) &&
           (json_get_bool(extension, "paired", false) || dispatch_holds_tabs() ||
            has_window(state_dir));
}

static void serve(Hub *hub, const char *state_dir, int listener, int signals, int idle_ms)
{
    for (;;) {
        struct pollfd fds[] = {{signals, POLLIN}, {listener, POLLIN}};
        int ready = poll(fds, G_N_ELEMENTS(fds), MIN(idle_ms, IDLE_CHECK_MS));
        if (fds[0].revents && process_read_stop(signals))
            return;
        if (!ready && !has_charges(state_dir) && hub_close_if_idle(hub, idle_ms))
            return;
        if (fds[1].revents) {
            panel_start(state_dir); /* its port may have come free */
            int fd = unix_accept(listener);
            if (fd >= 0)
                hub_serve(hub, fd);
            else if (errno == EMFILE || errno == ENFILE)
                fd_wait(signals, 100); /* the listener stays readable; do not spin on it */
        }
    }
}

bool server_run(const char *state_dir, int idle_ms, bool detached, GError **error)
{
    g_autofree char *socket = run_dir_path(state_dir, RUN_SOCKET);
    AUTO_FD int rival = unix_connect(socket);
    if (rival >= 0)
        return error_set(error, E_DAEMON, "a daemon runs already; run `bh daemon stop` first");

    /* The lock is never closed: others take its release to mean that this process has ended. */
    if (!run_dir_make(state_dir, error) ||
        run_dir_lock(state_dir, RUN_DAEMON_LOCK, PREDECESSOR_S, error) < 0)
        return false;
    AUTO_FD int signals = process_watch_signals();
    AUTO_FD int listener = unix_listen(socket);
    if (listener < 0)
        return error_set(error, E_DAEMON,
                         "cannot listen on %s (%s); set BH_STATE_DIR to a local directory", socket,
                         g_strerror(errno));
    if (detached)
        run_dir_log_stderr(state_dir);
    if (!chat_start(state_dir, error))
        return false;
    panel_start(state_dir);
    json_auto_t *ready = json_pack("{s:b}", "ok", true);
    lines_write(STDOUT_FILENO, ready);
    process_close_stdout();

    Hub *hub = hub_new(state_dir);
    serve(hub, state_dir, listener, signals, idle_ms);

    fd_close(&listener);
    bool handed_over = hub_handed_over(hub);
    hub_free(hub);
    chat_stop();
    dispatch_shutdown();
    panel_stop();
    if (!handed_over)
        launch_stop(state_dir);
    return true;
}
