#include "browser/launch/keeper.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "browser/launch/lender.h"
#include "net/json_lines.h"
#include "net/link.h"
#include "os/fd.h"
#include "os/file.h"
#include "os/local_socket.h"
#include "os/process.h"
#include "os/self.h"
#include "os/spawn.h"
#include "os/stop_request.h"
#include "store/run_dir.h"

enum {
    MAX_OUTPUT = 64 * 1024,
    MAX_QUICK_RESTARTS = 5, /* of daemons that each lived less than STEADY_S */
    STEADY_S = 10,
};

typedef struct {
    const char *state_dir;
    int lock; /* the descriptor that holds RUN_KEEPER_LOCK */
    int stop_requests;
    Child *browser;
    int browser_ended;

    /* A browser that has started has either a port or a lender. */
    char *ws;
    Lender *lender;
    int listener;
} Keeper;

/* A full pipe would freeze the browser, so its output is read even when `kept` is NULL. */
static void read_output(int *fd, GString *kept)
{
    char chunk[4096];
    gssize count = fd_read(*fd, chunk, sizeof chunk);
    if (count <= 0)
        fd_close(fd);
    else if (kept && kept->len < MAX_OUTPUT)
        g_string_append_len(kept, chunk, count);
}

static void explain_exit(const char *output, GError **error)
{
    static const struct {
        const char *sign, *message;
    } causes[] = {
        {"pipe file descriptors",
         "its launcher does not pass on descriptors 3 and 4; set BH_BROWSER_PATH to the browser's "
         "own program, or debuggingPort in config.json"},
        {"sandbox",
         "its sandbox cannot start here; install it (on Debian: chromium-sandbox) or allow "
         "unprivileged user namespaces"},
        {"namespace", "its sandbox cannot start here; allow unprivileged user namespaces"},
        {"x server", "it cannot open the display; set DISPLAY, or use --headless"},
        {"permission denied",
         "it may not use its profile's folder; for a snap or a flatpak, set BH_BROWSER_PATH to its "
         "launcher in /snap/bin or flatpak/exports/bin"},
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

/* Adds what a starting browser prints to `output`, or what it says on its pipe to `answer`. False
 * when it has ended, or nobody waits for it any longer. */
static bool hear_browser(Keeper *keeper, GString *output, GString *answer, GError **error)
{
    enum { OUTPUT, ANSWER, ENDED, STOP, STARTER };
    Child *browser = keeper->browser;
    /* Whoever started us keeps our stdin open for as long as they wait. */
    FdWatch fds[] = {{browser->err},
                     {browser->extra_out},
                     {keeper->browser_ended},
                     {keeper->stop_requests},
                     {fd_stdin()}};
    fd_poll(fds, G_N_ELEMENTS(fds), keeper->browser_ended < 0 ? PROCESS_RECHECK_MS : -1);
    if (fds[STARTER].ready || (fds[STOP].ready && stop_request_read(keeper->stop_requests)))
        return error_set(error, E_NO_BROWSER, "the launch was stopped; try again");
    if (fds[OUTPUT].ready) {
        read_output(&browser->err, output);
    } else if (fds[ANSWER].ready) {
        read_output(&browser->extra_out, answer);
    } else if (process_has_ended(browser->pid)) {
        explain_exit(output->str, error);
        return false;
    }
    return true;
}

static char *announced_socket(const char *output)
{
    const char *line = strstr(output, "DevTools listening on ws://");
    const char *url = line ? strstr(line, "ws://") : NULL;
    return url && strchr(url, '\n') ? g_strndup(url, strcspn(url, "\r\n")) : NULL;
}

static bool await_port(Keeper *keeper, json_t *record, GError **error)
{
    g_autoptr(GString) output = g_string_new(NULL);
    while (!(keeper->ws = announced_socket(output->str)))
        if (!hear_browser(keeper, output, NULL, error))
            return false;
    const char *authority = keeper->ws + strlen("ws://");
    json_object_update_new(record, json_pack("{s:s, s:s+%}", "ws", keeper->ws, "cdpUrl", "http://",
                                             authority, strcspn(authority, "/")));
    return true;
}

static bool await_pipe(Keeper *keeper, json_t *record, GError **error)
{
    static const char question[] = "{\"id\":1,\"method\":\"Browser.getVersion\"}";
    fd_write_some(keeper->browser->extra_in, question, sizeof question);
    g_autoptr(GString) output = g_string_new(NULL), answer = g_string_new(NULL);
    while (strlen(answer->str) == answer->len) /* until it has its NUL */
        if (!hear_browser(keeper, output, answer, error))
            return false;
    json_auto_t *reply = json_loads(answer->str, 0, NULL);
    const char *product = json_get_text(json_object_get(reply, "result"), "product");
    json_object_set_new(record, "product", json_text(product));
    return true;
}

/* A browser that has lost its pipe can never be reached again, so it is stopped. */
static bool lend_pipe(Keeper *keeper, GError **error)
{
    g_autofree char *path = run_dir_path(keeper->state_dir, RUN_KEEPER_SOCKET);
    keeper->listener = local_socket_listen(path);
    if (keeper->listener < 0)
        return error_set(error, E_NO_BROWSER,
                         "cannot listen on %s (%s); set BH_STATE_DIR to a local directory", path,
                         g_strerror(errno));
    keeper->lender = lender_start((LenderPlan){keeper->listener, keeper->browser->extra_in,
                                               keeper->browser->extra_out, process_stop_self},
                                  error);
    return keeper->lender;
}

static bool write_record(Keeper *keeper, json_t *record, GError **error)
{
    json_object_update_new(record, json_pack("{s:i, s:i}", "pid", keeper->browser->pid, "keeperPid",
                                             process_own_id()));
    g_autofree char *path = run_dir_path(keeper->state_dir, RUN_BROWSER);
    g_autofree char *text = json_to_text(record);
    return file_save(path, text, -1, SAVE_WHOLE, error);
}

static bool start_browser(Keeper *keeper, const json_t *job, GError **error)
{
    bool has_port = json_get_bool(job, "port", false);
    json_t *words = json_object_get(job, "argv"), *record = json_object_get(job, "record");
    json_array_insert_new(
        words, 1, json_string(has_port ? "--remote-debugging-port=0" : "--remote-debugging-pipe"));
    g_auto(GStrv) argv = json_to_strv(words);
    g_auto(GStrv) env = json_to_strv(json_object_get(job, "env"));
    keeper->browser =
        spawn_child((ChildPlan){argv, env, .pipes = has_port ? PIPE_ERR : PIPE_ERR | PIPE_EXTRA,
                                .extra_option = "--remote-debugging-io-pipes="},
                    error);
    if (!keeper->browser)
        return false;
    keeper->browser_ended = process_watch(keeper->browser->pid);
    bool reached = has_port ? await_port(keeper, record, error)
                            : await_pipe(keeper, record, error) && lend_pipe(keeper, error);
    return reached && write_record(keeper, record, error);
}

/* With the state directory deleted, nobody can find the browser again, or ask for it to stop. */
static bool is_stranded(const Keeper *keeper)
{
    return !run_dir_lock_stands(keeper->state_dir, RUN_KEEPER_LOCK, keeper->lock);
}

/* Waits until `pid` has ended. False if the browser ends first, or is to be stopped. */
static bool outlast(Keeper *keeper, Pid pid)
{
    AUTO_FD int ended = process_watch(pid);
    int wait_ms = ended < 0 || keeper->browser_ended < 0 ? PROCESS_RECHECK_MS : RUN_DIR_CHECK_MS;
    while (!process_has_ended(keeper->browser->pid) && !is_stranded(keeper)) {
        /* Its lock is free only once its last thread has gone, which the descriptor waits for. */
        if (ended >= 0 ? fd_wait(ended, 0) : process_has_ended(pid))
            return true;
        FdWatch fds[] = {
            {keeper->stop_requests}, {keeper->browser_ended}, {ended}, {keeper->browser->err}};
        fd_poll(fds, G_N_ELEMENTS(fds), clock_wait_ms(wait_ms));
        if (fds[0].ready && stop_request_read(keeper->stop_requests))
            break;
        if (fds[0].ready)
            spawn_reap_orphans(keeper->browser);
        else if (fds[3].ready)
            read_output(&keeper->browser->err, NULL);
    }
    return false;
}

static void keep_daemon(Keeper *keeper)
{
    char *start[] = {"bh", "daemon", "start", "--state-dir", (char *)keeper->state_dir, NULL};
    for (int restarts = 0;; restarts++) {
        gint64 since_us = clock_now_us();
        if (!outlast(keeper, run_dir_holder(keeper->state_dir, RUN_DAEMON_LOCK)))
            return;
        if (clock_now_us() - since_us > (gint64)STEADY_S * G_USEC_PER_SEC)
            restarts = 0;
        if (restarts == MAX_QUICK_RESTARTS) {
            g_printerr("keeper: no daemon stays up, so the browser is stopped\n");
            return;
        }
        g_autoptr(Child) starter = spawn_child((ChildPlan){start}, NULL);
        if (starter && !outlast(keeper, starter->pid))
            return;
    }
}

static void drop_message(char *text, size_t size G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    g_free(text);
}

/* False if it could not be asked, and there is still time for a signal. */
static bool close_through_port(const Keeper *keeper)
{
    if (!keeper->ws || process_has_ended(keeper->browser->pid))
        return false;
    Deadline deadline = deadline_in(KEEPER_GRACE_MS, NULL);
    Link *link = link_open(&(LinkRequest){.url = keeper->ws}, (LinkSink){.message = drop_message},
                           deadline, NULL);
    static const char request[] = "{\"id\":1,\"method\":\"Browser.close\"}";
    if (!link)
        return !deadline_left_ms(deadline);
    link_send(link, request, strlen(request));
    process_wait(keeper->browser->pid, (int)deadline_left_ms(deadline));
    link_close(link);
    return true;
}

/* At the end of its pipe, Chromium saves its profile and exits. */
static void close_through_pipe(Keeper *keeper)
{
    g_clear_pointer(&keeper->lender, lender_stop);
    fd_close(&keeper->listener);
    fd_close(&keeper->browser->extra_in);
    fd_close(&keeper->browser->extra_out);
    process_wait(keeper->browser->pid, KEEPER_GRACE_MS);
}

static void stop_browser(Keeper *keeper)
{
    g_autofree char *record = run_dir_path(keeper->state_dir, RUN_BROWSER);
    if (!is_stranded(keeper)) /* otherwise it is the record of a later keeper */
        g_unlink(record);
    fd_close(&keeper->browser->err);
    /* A signal comes last. On SIGINT, Chromium waits for a page that asks before it is left; on
     * SIGTERM, it loses its latest cookies; and Windows has neither. */
    if (keeper->lender)
        close_through_pipe(keeper);
    else if (!close_through_port(keeper))
        process_stop(keeper->browser->pid, STOP_INTERRUPT, KEEPER_GRACE_MS);
    spawn_end(keeper->browser);
}

int keeper_main(void)
{
    g_autoptr(LineReader) reader = json_lines_new(fd_stdin(), LINES_MAX_REQUEST);
    json_auto_t *job = json_lines_read(reader, deadline_in(5000, NULL), NULL);
    Keeper keeper = {json_get_string(job, "stateDir"), .browser_ended = -1, .listener = -1};
    if (!keeper.state_dir || !json_array_size(json_object_get(job, "argv"))) {
        g_printerr("E_BAD_ARG: only the daemon runs the keeper; use `bh launch`\n");
        return 1;
    }
    run_dir_log_stderr(keeper.state_dir);
    keeper.stop_requests = stop_request_watch();
    spawn_adopt_orphans();

    /* The lock is never closed: others take its release to mean that this process has ended. */
    g_autoptr(GError) error = NULL;
    keeper.lock =
        run_dir_lock(keeper.state_dir, RUN_KEEPER_LOCK, KEEPER_GRACE_MS / 1000 + 2, &error);
    bool started = keeper.lock >= 0 && start_browser(&keeper, job, &error);
    json_auto_t *report = started ? json_incref(json_object_get(job, "record"))
                                  : json_pack("{s:o}", "error", json_text(error->message));
    json_lines_write(FD_STDOUT, report);
    self_close_stdout();

    if (started)
        keep_daemon(&keeper);
    if (keeper.browser)
        stop_browser(&keeper);
    g_free(keeper.ws);
    return started ? 0 : 1;
}
