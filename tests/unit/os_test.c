/* What every system's layer promises. The program starts itself as the child. */
#include <errno.h>
#include <stdio.h>

#include "os/fd.h"
#include "os/file.h"
#include "os/file_lock.h"
#include "os/local_socket.h"
#include "os/program.h"
#include "os/self.h"
#include "os/spawn.h"
#include "os/thread.h"
#include "os/wake.h"
#include "store/path.h"

enum { PATIENCE_MS = 20000, LARGE = 3 << 20 };

static char *scratch(const char *name)
{
    g_assert_true(file_make_folder(g_get_user_cache_dir()));
    return g_build_filename(g_get_user_cache_dir(), name, NULL);
}

static char *read_to_end(int fd)
{
    GString *text = g_string_new(NULL);
    char chunk[4096];
    for (gssize count; (count = fd_read(fd, chunk, sizeof chunk)) > 0;)
        g_string_append_len(text, chunk, count);
    return g_string_free(text, FALSE);
}

static void *echo_once(void *listener)
{
    AUTO_FD int fd = local_socket_accept(GPOINTER_TO_INT(listener));
    g_assert_cmpint(local_socket_peer(fd), ==, process_own_id());
    g_autofree char *heard = read_to_end(fd);
    g_assert_true(fd_write_all(fd, heard, strlen(heard)));
    return NULL;
}

static void test_socket(void)
{
    g_autofree char *path = scratch("s"), *sent = g_strnfill(LARGE, 'x');
    g_assert_cmpint(local_socket_connect(path), <, 0);
    AUTO_FD int listener = local_socket_listen(path);
    g_assert_false(fd_wait(listener, 0));
    for (int round = 0; round < 3; round++) {
        AUTO_FD int client = local_socket_connect(path);
        g_assert_true(fd_wait(listener, PATIENCE_MS));
        pthread_t server;
        g_assert_true(thread_start(&server, echo_once, GINT_TO_POINTER(listener)));
        g_assert_true(fd_write_all(client, sent, LARGE));
        local_socket_finish(client);
        g_autofree char *echoed = read_to_end(client);
        g_assert_true(g_str_equal(echoed, sent));
        pthread_join(server, NULL);
    }
}

static void *read_all(void *fd)
{
    return read_to_end(GPOINTER_TO_INT(fd));
}

static void test_break(void)
{
    g_autofree char *path = scratch("s");
    AUTO_FD int listener = local_socket_listen(path);
    AUTO_FD int client = local_socket_connect(path);
    AUTO_FD int served = local_socket_accept(listener);
    pthread_t reader;
    g_assert_true(thread_start(&reader, read_all, GINT_TO_POINTER(served)));
    local_socket_break(served);
    g_autofree void *heard = NULL;
    pthread_join(reader, &heard);
    g_assert_cmpstr(heard, ==, "");
    g_assert_true(fd_wait(client, PATIENCE_MS));
}

static void test_wake(void)
{
    Wake wake;
    g_assert_true(wake_open(&wake));
    g_assert_false(fd_wait(wake.fd, 0));
    wake_raise(&wake);
    g_assert_true(fd_wait(wake.fd, PATIENCE_MS));
    wake_lower(&wake);
    g_assert_false(fd_wait(wake.fd, 0));
    wake_close(&wake);
}

static char *const words[] = {"plain",    "",        "two words", "a\"b",   "end\\",
                              "x\\\\\"y", "a&b|c>d", "%PATH%",    "报告 😀", NULL};

static void test_arguments(void)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "bh", "print", NULL);
    g_strv_builder_addv(builder, (const char **)words);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    g_autofree char *printed = program_output(argv), *expected = g_strjoinv("\n", (char **)words);
    g_assert_cmpstr(printed, ==, expected);
}

static void test_claim(void)
{
    g_autofree char *path = scratch("lock");
    Child *child = spawn_child(
        (ChildPlan){(char *[]){"bh", "claim", path, NULL}, .pipes = PIPE_IN | PIPE_OUT}, NULL);
    char claimed;
    g_assert_cmpint(fd_read(child->out, &claimed, 1), ==, 1);
    g_assert_cmpint(file_lock_claimant(path), ==, child->pid);
    AUTO_FD int fd = file_open(path, OPEN_WRITE);
    g_assert_true(!file_lock_claim(fd) && errno == EAGAIN);
    g_assert_false(process_has_ended(child->pid));
    g_assert_true(process_stop(child->pid, STOP_TERMINATE, PATIENCE_MS));
    spawn_end(child);
    g_assert_cmpint(file_lock_claimant(path), ==, 0);
    g_assert_true(file_lock_claim(fd) && file_lock_stands(fd, path));
}

static void test_files(void)
{
    g_autofree char *path = scratch("报告.txt"), *text = NULL;
    g_assert_true(file_save(path, "old", -1, SAVE_WHOLE, NULL) &&
                  file_save(path, "a\r\n\x1a", -1, SAVE_KEEP_ACCESS, NULL));
    g_assert_true(file_open(path, OPEN_NEW) < 0 && errno == EEXIST);
    AUTO_FD int fd = file_open(path, OPEN_APPEND);
    AUTO_FD int rival = file_open(path, OPEN_WRITE);
    g_assert_true(file_lock_try(fd) && !file_lock_try(rival));
    g_assert_true(fd_write_all(fd, "\nbc", 3) && file_truncate(fd, 6) && fd_write_all(fd, "d", 1));
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, "a\r\n\x1a\nbd");
    FileInfo info = file_info(path);
    g_assert_true(info.kind == FILE_REGULAR && info.size == 7);
    g_assert_cmpint(ABS(info.modified_us - g_get_real_time()), <, (gint64)600 * G_USEC_PER_SEC);
}

static void test_paths(void)
{
    g_autofree char *dir = scratch("in"), *written = path_write_new(dir, "a/./b.txt", "x", 1, NULL);
    g_assert_true(g_str_has_suffix(written, "in" G_DIR_SEPARATOR_S "a" G_DIR_SEPARATOR_S "b.txt"));
    const char *refused[] = {"a/b.txt", "../c", "a/b.txt/c",
                             this_platform == PLATFORM_WINDOWS ? "NUL" : "..",
                             this_platform == PLATFORM_WINDOWS ? "a/b.txt:hidden" : ".."};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(path_write_new(dir, refused[i], "x", 1, &error));
        g_assert_cmpint(error_code(error), ==, E_POLICY_DENIED);
    }
    g_autofree char *moved = path_move_unique(written, dir, "a", NULL);
    g_assert_true(g_str_has_suffix(moved, "a (2)"));
}

static int be_child(char **arguments)
{
    if (g_str_equal(arguments[0], "print")) {
        g_autofree char *text = g_strjoinv("\n", arguments + 1);
        return !fd_write_all(FD_STDOUT, text, strlen(text));
    }
    return !(file_lock_claim(file_open(arguments[1], OPEN_CREATE)) &&
             fd_write_all(FD_STDOUT, "!", 1) && fd_wait(fd_stdin(), -1));
}

int main(int argc, char **argv)
{
    char **arguments = self_init(argc, argv);
    if (*arguments && **arguments != '-')
        return be_child(arguments);
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/os/socket-echoes-after-a-half-close", test_socket);
    g_test_add_func("/os/socket-break-ends-a-read", test_break);
    g_test_add_func("/os/wake", test_wake);
    g_test_add_func("/os/arguments-arrive-whole", test_arguments);
    g_test_add_func("/os/claim-names-its-holder", test_claim);
    g_test_add_func("/os/files", test_files);
    g_test_add_func("/os/paths", test_paths);
    return g_test_run();
}
