/* The test is the browser, at the far end of two pipes. In its JSON, single quotes stand for
 * double, and a bar for the NUL that ends a message. */
#include "browser/launch/lender.h"
#include "cdp/transport.h"
#include "os/fd.h"
#include "os/file.h"
#include "os/local_socket.h"
#include "os/self.h"
#include "os/wake.h"

enum { PATIENCE_MS = 20000, MB = 1 << 20 };

#define ATTACH "{'id':-1,'method':'Target.attachToBrowserTarget'}|"
#define DETACH(id) "{'id':-2,'method':'Target.detachFromTarget','params':{'sessionId':'" id "'}}|"
#define ATTACHED(id) "{'id':-1,'result':{'sessionId':'" id "'}}|"
#define GREETING(id) "{'sessionId':'" id "'}\n"

typedef struct {
    char *path;
    LenderPlan plan;
    Lender *lender;
    int commands, answers; /* the browser's ends */
} Scene;

static Wake lost;

static void on_lost(void)
{
    wake_raise(&lost);
}

static void say(int fd, const char *text)
{
    g_autofree char *bytes = g_strdelimit(g_strdelimit(g_strdup(text), "'", '"'), "|", '\0');
    g_assert_true(fd_write_all(fd, bytes, strlen(text)));
}

static void hear(int fd, const char *expected)
{
    size_t size = strlen(expected);
    g_autofree char *heard = g_malloc0(size + 1);
    for (size_t done = 0; done < size; done++) {
        g_assert_true(fd_wait(fd, PATIENCE_MS));
        g_assert_cmpint(fd_read(fd, &heard[done], 1), ==, 1);
        heard[done] = heard[done] ?: '|';
    }
    g_assert_cmpstr(g_strdelimit(heard, "\"", '\''), ==, expected);
}

static void hear_end(int fd)
{
    char byte;
    g_assert_true(fd_wait(fd, PATIENCE_MS));
    g_assert_cmpint(fd_read(fd, &byte, 1), <=, 0);
}

static int borrow(const Scene *scene, const char *greeting)
{
    int fd = local_socket_connect(scene->path);
    hear(fd, greeting);
    return fd;
}

/* The browser has given the session A. */
static void set_up(Scene *scene, const void *data G_GNUC_UNUSED)
{
    g_assert_true(file_make_folder(g_get_user_cache_dir()) && wake_open(&lost));
    scene->path = g_build_filename(g_get_user_cache_dir(), "s", NULL);
    scene->plan = (LenderPlan){local_socket_listen(scene->path), .lost = on_lost};
    g_assert_true(fd_pipe(&scene->commands, &scene->plan.to_browser) &&
                  fd_pipe(&scene->plan.from_browser, &scene->answers));
    scene->lender = lender_start(scene->plan, NULL);
    hear(scene->commands, ATTACH);
    say(scene->answers, "{'method':'Target.attachedToTarget'}|" ATTACHED("A"));
}

static void tear_down(Scene *scene, const void *data G_GNUC_UNUSED)
{
    lender_stop(scene->lender);
    int fds[] = {scene->plan.listener, scene->plan.to_browser, scene->plan.from_browser,
                 scene->commands, scene->answers};
    for (size_t i = 0; i < G_N_ELEMENTS(fds); i++)
        fd_close(&fds[i]);
    wake_close(&lost);
    g_free(scene->path);
}

static void test_cut(Scene *scene, const void *data G_GNUC_UNUSED)
{
    AUTO_FD int first = borrow(scene, GREETING("A"));
    say(first, "{'id':1}|{'id':2,'met");
    hear(scene->commands, "{'id':1}|{'id':2,'met");
    say(scene->answers, "{'id':1,'res");
    hear(first, "{'id':1,'res");
    fd_close(&first);
    hear(scene->commands, "|" DETACH("A") ATTACH);

    AUTO_FD int second = local_socket_connect(scene->path);
    say(scene->answers, "ult':{}}|{'id':3,'result':{'sessionId':'X'}}|" ATTACHED("B"));
    hear(second, GREETING("B"));
    say(scene->answers, "{'id':1}|");
    hear(second, "{'id':1}|");
}

static void test_replaced(Scene *scene, const void *data G_GNUC_UNUSED)
{
    AUTO_FD int first = borrow(scene, GREETING("A"));
    AUTO_FD int second = local_socket_connect(scene->path);
    hear_end(first);
    hear(scene->commands, DETACH("A") ATTACH);

    /* The second was never given a session, so the one that was asked for is the third's. */
    AUTO_FD int third = local_socket_connect(scene->path);
    hear_end(second);
    say(scene->answers, ATTACHED("B"));
    hear(third, GREETING("B"));
    say(third, "{'id':1}|");
    hear(scene->commands, "{'id':1}|");
}

static void test_deaf(Scene *scene, const void *data G_GNUC_UNUSED)
{
    AUTO_FD int deaf = borrow(scene, GREETING("A"));
    g_autofree char *megabyte = g_strnfill(MB, 'x');
    for (int i = 0; i < LENDER_BACKLOG_MAX / MB + 8; i++) {
        if (i == LINK_MESSAGE_MAX / MB)
            g_assert_false(fd_wait(scene->commands, 0));
        g_assert_true(fd_write_all(scene->answers, megabyte, MB));
    }
    hear(scene->commands, DETACH("A") ATTACH);
    say(scene->answers, "|" ATTACHED("B"));
    AUTO_FD int next = borrow(scene, GREETING("B"));
}

static void test_refused(Scene *scene, const void *data G_GNUC_UNUSED)
{
    AUTO_FD int first = borrow(scene, GREETING("A"));
    fd_close(&first);
    hear(scene->commands, DETACH("A") ATTACH);
    g_assert_false(fd_wait(lost.fd, 0));
    say(scene->answers, "{'id':-1,'error':{'code':-32000}}|");
    g_assert_true(fd_wait(lost.fd, PATIENCE_MS));
}

static void note(CdpSession session, const char *method, json_t *params G_GNUC_UNUSED, void *log)
{
    g_string_append_printf(log, "%s/%s ", session.id, method);
}

static void test_cdp(Scene *scene, const void *data G_GNUC_UNUSED)
{
    Deadline deadline = deadline_in(PATIENCE_MS, NULL);
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(Cdp) cdp = cdp_borrow(scene->path, deadline, NULL);
    cdp_listen(cdp_session(cdp, NULL), note, log);
    CdpRequest *answered = cdp_begin(cdp_session(cdp, NULL), "A.a", NULL);
    CdpRequest *cut = cdp_begin(cdp_session(cdp, "T"), "B.b", NULL);
    hear(scene->commands,
         "{'id':1,'method':'A.a','sessionId':'A'}|{'id':2,'method':'B.b','sessionId':'T'}|");
    say(scene->answers,
        "{'method':'Of.browser','sessionId':'A'}|{'method':'Of.tab','sessionId':'T'}|"
        "{'id':1,'result':{'v':'one'},'sessionId':'A'}|");
    json_auto_t *result = cdp_finish(answered, deadline, NULL);
    g_assert_cmpstr(json_get_string(result, "v"), ==, "one");

    fd_close(&scene->answers);
    g_autoptr(GError) error = NULL;
    g_assert_null(cdp_finish(cut, deadline, &error));
    g_assert_cmpint(error_code(error), ==, E_NOT_CONNECTED);
    g_assert_true(cdp_sync(cdp, deadline, NULL) && fd_wait(lost.fd, PATIENCE_MS));
    g_assert_cmpstr(log->str, ==, "/Of.browser /" CDP_CLOSED " ");
}

static void test_too_large(Scene *scene, const void *data G_GNUC_UNUSED)
{
    Deadline deadline = deadline_in((gint64)5 * PATIENCE_MS, NULL);
    g_autoptr(Cdp) cdp = cdp_borrow(scene->path, deadline, NULL);
    CdpRequest *large = cdp_begin(cdp_session(cdp, NULL), "A.a", NULL);
    CdpRequest *small = cdp_begin(cdp_session(cdp, NULL), "A.a", NULL);
    g_autofree char *megabyte = g_strnfill(MB, ' ');
    say(scene->answers, "{'id':1,'result':{}");
    for (int i = 0; i < LINK_MESSAGE_MAX / MB; i++)
        g_assert_true(fd_write_all(scene->answers, megabyte, MB));
    say(scene->answers, "}|{'id':2,'result':{}}|");
    g_autoptr(GError) error = NULL;
    g_assert_null(cdp_finish(large, deadline, &error));
    g_assert_cmpint(error_code(error), ==, E_LIMIT);
    json_auto_t *result = cdp_finish(small, deadline, NULL);
    g_assert_nonnull(result);
}

static void test_unreached(Scene *scene, const void *data G_GNUC_UNUSED)
{
    g_autofree char *absent = g_strconcat(scene->path, "-absent", NULL);
    g_autoptr(GError) refusal = NULL, silence = NULL;
    g_assert_null(cdp_borrow(absent, deadline_in(PATIENCE_MS, NULL), &refusal));
    g_assert_cmpint(error_code(refusal), ==, E_NOT_CONNECTED);

    /* The browser never gives the session that the second borrower needs. */
    AUTO_FD int first = borrow(scene, GREETING("A"));
    g_assert_null(cdp_borrow(scene->path, deadline_in(1, NULL), &silence));
    g_assert_cmpint(error_code(silence), ==, E_TIMEOUT);
}

static void add(const char *name, void (*test)(Scene *, const void *))
{
    g_test_add(name, Scene, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    self_init(argc, argv);
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    add("/lender/messages-cut-short-harm-no-later-borrower", test_cut);
    add("/lender/a-new-borrower-replaces-the-last", test_replaced);
    add("/lender/a-borrower-that-reads-nothing-is-dropped", test_deaf);
    add("/lender/a-refused-session-loses-the-browser", test_refused);
    add("/lender/the-lent-session-stands-for-the-browser", test_cdp);
    add("/lender/a-reply-too-large-fails-only-its-call", test_too_large);
    add("/lender/no-keeper-and-a-silent-browser", test_unreached);
    return g_test_run();
}
