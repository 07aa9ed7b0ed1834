#include "daemon/server.h"

#include <errno.h>

#include "base/clock.h"
#include "browser/launch/launch.h"
#include "chat/chat.h"
#include "daemon/connection.h"
#include "dispatch/dispatch.h"
#include "net/json_lines.h"
#include "os/fd.h"
#include "os/local_socket.h"
#include "os/self.h"
#include "os/stop_request.h"
#include "pairing/extension_server.h"
#include "store/lane_file.h"
#include "store/run_dir.h"

enum {
    PREDECESSOR_S = 15, /* for a daemon that is still ending */
};

static bool has_window(const char *state_dir)
{
    json_auto_t *browser = launch_describe(state_dir);
    return !json_get_bool(browser, "headless", true);
}

static bool has_charges(const char *state_dir)
{
    /* With its socket deleted, no client can ever reach this daemon again. */
    g_autofree char *socket = run_dir_path(state_dir, RUN_SOCKET);
    json_auto_t *extension = extension_server_status();
    return g_file_test(socket, G_FILE_TEST_EXISTS) &&
           (json_get_bool(extension, "paired", false) || dispatch_holds_tabs() ||
            has_window(state_dir));
}

static void serve(Hub *hub, const char *state_dir, int lock, int listener, int signals, int idle_ms)
{
    while (run_dir_lock_stands(state_dir, RUN_DAEMON_LOCK, lock)) {
        FdWatch fds[] = {{signals}, {listener}};
        bool ready = fd_poll(fds, G_N_ELEMENTS(fds), clock_wait_ms(MIN(idle_ms, RUN_DIR_CHECK_MS)));
        if (fds[0].ready && stop_request_read(signals))
            return;
        if (!ready && !has_charges(state_dir) && hub_close_if_idle(hub, idle_ms))
            return;
        if (fds[1].ready) {
            extension_server_start(state_dir); /* its port may have come free */
            int fd = local_socket_accept(listener);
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
    AUTO_FD int rival = local_socket_connect(socket);
    if (rival >= 0)
        return error_set(error, E_DAEMON, "a daemon runs already; run `bh daemon stop` first");

    /* The lock is never closed: others take its release to mean that this process has ended. */
    int lock = run_dir_make(state_dir, error)
                   ? run_dir_lock(state_dir, RUN_DAEMON_LOCK, PREDECESSOR_S, error)
                   : -1;
    if (lock < 0)
        return false;
    int signals = stop_request_watch();
    AUTO_FD int listener = local_socket_listen(socket);
    if (listener < 0)
        return error_set(error, E_DAEMON,
                         "cannot listen on %s (%s); set BH_STATE_DIR to a local directory", socket,
                         g_strerror(errno));
    if (detached)
        run_dir_log_stderr(state_dir);
    if (!chat_start(state_dir, error))
        return false;
    extension_server_start(state_dir);
    json_auto_t *ready = json_pack("{s:b}", "ok", true);
    json_lines_write(FD_STDOUT, ready);
    self_close_stdout();

    Hub *hub = hub_new(state_dir);
    serve(hub, state_dir, lock, listener, signals, idle_ms);

    fd_close(&listener);
    /* A deleted directory must not come back, and one that was made again is another daemon's. */
    bool deleted = !run_dir_lock_stands(state_dir, RUN_DAEMON_LOCK, lock);
    if (deleted)
        lane_file_stop_writing();
    bool has_successor = hub_stepped_down(hub);
    hub_free(hub);
    chat_stop();
    dispatch_shutdown();
    extension_server_stop();
    if (!has_successor && !deleted)
        launch_stop(state_dir);
    return true;
}
