#include "browser/launch/keeper.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/process.h"
#include "base/text.h"
#include "net/json_lines.h"
#include "store/run_dir.h"

enum {
    MAX_OUTPUT = 64 * 1024,
    MAX_QUICK_RESTARTS = 5, /* of daemons that each lived less than STEADY_S */
    STEADY_S = 10,
};

typedef struct {
    const char *state_dir;
    int signals;
    pid_t browser; /* also its process group */
    int browser_ended;
    int browser_output; /* its stderr, or -1 once that has ended */
} Keeper;

/* A full pipe would freeze the browser, so its output is read even when `kept` is NULL. */
static void read_output(Keeper *keeper, GString *kept)
{
    char chunk[4096];
    ssize_t count = read(keeper->browser_output, chunk, sizeof chunk);
    if (count <= 0)
        fd_close(&keeper->browser_output);
    else if (kept && kept->len < MAX_OUTPUT)
        g_string_append_len(kept, chunk, count);
}

static char *announced_socket(const char *output)
{
    const char *line = strstr(output, "DevTools listening on ws://");
    const char *url = line ? strstr(line, "ws://") : NULL;
    return url && strchr(url, '\n') ? g_strndup(url, strcspn(url, "\r\n")) : NULL;
}

static void explain_exit(const char *output, GError **error)
{
    static const struct {
        const char *sign, *message;
    } causes[] = {
        {"sandbox",
         "its sandbox cannot start here; install it (on Debian: chromium-sandbox) or allow "
         "unprivileged user namespaces"},
        {"namespace", "its sandbox cannot start here; allow unprivileged user namespaces"},
        {"x server", "it cannot open the display; set DISPLAY, or use --headless"},
        {"singleton", "its profile is in use; close the browser that has it"},
    };
    g_autofree char *valid = g_utf8_make_valid(output, -1);
    g_autofree char *folded = text_fold(valid);
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++) {
        if (strstr(folded, causes[i].sign)) {
            error_set(error, E_NO_BROWSER, "the browser ended at once: %s", causes[i].message);
            return;
        }
    }
    const char *last_line = strrchr(g_strchomp(valid), '\n');
    g_autofree char *quoted = text_quoted(last_line ? last_line + 1 : valid, 300);
    error_set(error, E_NO_BROWSER,
              "the browser ended at once, saying %s; check that it runs, or set BH_BROWSER_PATH",
              quoted);
}

static char *await_socket(Keeper *keeper, GError **error)
{
    g_autoptr(GString) output = g_string_new(NULL);
    char *ws = NULL;
    while (!(ws = announced_socket(output->str))) {
        struct pollfd fds[] = {{keeper->browser_output, POLLIN},
                               {keeper->browser_ended, POLLIN},
                               {keeper->signals, POLLIN},
                               {STDOUT_FILENO, 0}};
        poll(fds, G_N_ELEMENTS(fds), -1);
        if (fds[3].revents || (fds[2].revents && process_read_stop(keeper->signals))) {
            error_set(error, E_NO_BROWSER, "the launch was stopped; try again");
            break;
        }
        if (fds[0].revents) {
            read_output(keeper, output);
        } else if (fds[1].revents) {
            explain_exit(output->str, error);
            break;
        }
    }
    return ws;
}

static bool write_record(Keeper *keeper, json_t *record, const char *ws, GError **error)
{
    const char *authority = ws + strlen("ws://");
    json_object_update_new(record, json_pack("{s:i, s:i, s:s, s:s+%}", "pid", keeper->browser,
                                             "keeperPid", getpid(), "ws", ws, "cdpUrl", "http://",
                                             authority, strcspn(authority, "/")));
    g_autofree char *path = run_dir_path(keeper->state_dir, RUN_BROWSER);
    g_autofree char *text = json_to_text(record);
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}

static char *start_browser(Keeper *keeper, const json_t *job, GError **error)
{
    g_auto(GStrv) argv = json_to_strv(json_object_get(job, "argv"));
    g_auto(GStrv) env = json_to_strv(json_object_get(job, "env"));
    keeper->browser = process_spawn_tied(argv, env, &keeper->browser_output, error);
    if (!keeper->browser)
        return NULL;
    keeper->browser_ended = process_watch(keeper->browser);
    g_autofree char *ws = await_socket(keeper, error);
    bool recorded = ws && write_record(keeper, json_object_get(job, "record"), ws, error);
    return recorded ? g_steal_pointer(&ws) : NULL;
}

/* Collects ended children, except the browser: while it is unreaped, its group's id is ours. */
static void reap(const Keeper *keeper)
{
    for (;;) {
        siginfo_t child = {0};
        if (waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) < 0 || !child.si_pid ||
            child.si_pid == keeper->browser)
            return;
        waitpid(child.si_pid, NULL, 0);
    }
}

/* Waits until `pid` has ended. False if the browser ends first, or we are told to stop. */
static bool outlast(Keeper *keeper, pid_t pid)
{
    AUTO_FD int ended = process_watch(pid);
    while (ended >= 0) {
        struct pollfd fds[] = {{keeper->signals, POLLIN},
                               {keeper->browser_ended, POLLIN},
                               {ended, POLLIN},
                               {keeper->browser_output, POLLIN}};
        poll(fds, G_N_ELEMENTS(fds), -1);
        if (fds[1].revents || (fds[0].revents && process_read_stop(keeper->signals)))
            return false;
        if (fds[0].revents)
            reap(keeper);
        else if (fds[2].revents)
            break;
        else if (fds[3].revents)
            read_output(keeper, NULL);
    }
    return true;
}

static void keep_daemon(Keeper *keeper)
{
    char *start[] = {"bh", "daemon", "start", "--state-dir", (char *)keeper->state_dir, NULL};
    for (int restarts = 0;; restarts++) {
        gint64 since_us = g_get_monotonic_time();
        if (!outlast(keeper, run_dir_holder(keeper->state_dir, RUN_DAEMON_LOCK)))
            return;
        if (g_get_monotonic_time() - since_us > (gint64)STEADY_S * G_USEC_PER_SEC)
            restarts = 0;
        if (restarts == MAX_QUICK_RESTARTS) {
            g_printerr("keeper: no daemon stays up, so the browser is stopped\n");
            return;
        }
        if (!outlast(keeper, process_spawn_tied(start, NULL, NULL, NULL)))
            return;
    }
}

static void stop_browser(Keeper *keeper)
{
    g_autofree char *record = run_dir_path(keeper->state_dir, RUN_BROWSER);
    unlink(record);
    fd_close(&keeper->browser_output);
    /* On SIGTERM, Chromium exits without saving its latest cookies. */
    process_stop(keeper->browser, SIGINT, KEEPER_GRACE_MS);
    kill(-keeper->browser, SIGKILL);
    while (waitpid(-keeper->browser, NULL, 0) > 0)
        continue;
}

int keeper_main(void)
{
    g_autoptr(LineReader) reader = lines_new(STDIN_FILENO, LINES_MAX_REQUEST);
    json_auto_t *job = lines_read(reader, deadline_in(5000, NULL), NULL);
    Keeper keeper = {json_get_string(job, "stateDir"), .browser_ended = -1, .browser_output = -1};
    if (!keeper.state_dir || !json_array_size(json_object_get(job, "argv"))) {
        g_printerr("E_BAD_ARG: only the daemon runs the keeper; use `bh launch`\n");
        return 1;
    }
    run_dir_log_stderr(keeper.state_dir);
    keeper.signals = process_watch_signals();
    process_adopt_orphans();

    /* The lock is never closed: others take its release to mean that this process has ended. */
    g_autoptr(GError) error = NULL;
    bool locked =
        run_dir_lock(keeper.state_dir, RUN_KEEPER_LOCK, KEEPER_GRACE_MS / 1000 + 2, &error) >= 0;
    g_autofree char *ws = locked ? start_browser(&keeper, job, &error) : NULL;
    json_auto_t *report =
        ws ? json_pack("{s:s}", "ws", ws) : json_pack("{s:o}", "error", json_text(error->message));
    lines_write(STDOUT_FILENO, report);
    process_close_stdout();

    if (ws)
        keep_daemon(&keeper);
    if (keeper.browser)
        stop_browser(&keeper);
    return ws ? 0 : 1;
}
