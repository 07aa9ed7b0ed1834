/* What Wine allows and Windows must not, and what Wine lacks. The GitHub workflow runs this. */
#include <errno.h>
#include <stdlib.h>

#include "os/fd.h"
#include "os/file.h"
#include "os/local_socket.h"
#include "os/program.h"
#include "os/self.h"
#include "os/system_trust.h"
#include "os/windows/channel.h"
#include "store/path.h"

#include <aclapi.h>

static char *scratch(const char *name)
{
    g_assert_true(file_make_folder(g_get_user_cache_dir()));
    return g_build_filename(g_get_user_cache_dir(), name, NULL);
}

static void assert_only_ours(HANDLE object)
{
    ACL *rules = NULL;
    PSECURITY_DESCRIPTOR security = NULL;
    g_assert_cmpint(GetSecurityInfo(object, SE_KERNEL_OBJECT, DACL_SECURITY_INFORMATION, NULL, NULL,
                                    &rules, NULL, &security),
                    ==, 0);
    g_assert_true(rules && rules->AceCount);
    for (ACCESS_ALLOWED_ACE *rule; rules->AceCount && GetAce(rules, 0, (void **)&rule);
         DeleteAce(rules, 0))
        g_assert_true(win32_is_us(&rule->SidStart));
    LocalFree(security);
}

static void test_pipe(void)
{
    g_autofree char *path = scratch("socket");
    AUTO_FD int listener = local_socket_listen(path);
    assert_only_ours(channel_of(listener)->handle);
    g_assert_true(channel_create_pipe(channel_of(listener)->name, true) == INVALID_HANDLE_VALUE);

    /* Nobody, who has none of our identity, cannot open it. */
    g_assert_true(ImpersonateAnonymousToken(GetCurrentThread()));
    HANDLE opened =
        CreateFileW(channel_of(listener)->name, GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL);
    DWORD cause = GetLastError();
    RevertToSelf();
    g_assert_true(opened == INVALID_HANDLE_VALUE && cause == ERROR_ACCESS_DENIED);
    fd_close(&listener);
    g_assert_cmpint(file_info(path).kind, ==, FILE_ABSENT);
}

static void test_private_files(void)
{
    g_autofree char *path = scratch("secrets.json");
    g_assert_true(file_save(path, "{}", -1, SAVE_DURABLE, NULL));
    AUTO_FD int fd = file_open(path, OPEN_READ);
    assert_only_ours(win32_handle_of(fd));
}

static void test_junction(void)
{
    g_autofree char *inside = scratch("in"), *outside = scratch("out"),
                    *secret = scratch("out\\secret"), *door = scratch("in\\door");
    g_assert_true(file_make_folder(inside) && file_make_folder(outside) &&
                  file_save(secret, "x", -1, SAVE_WHOLE, NULL));
    g_autofree char *command = g_strdup_printf("mklink /J \"%s\" \"%s\" >nul", door, outside);
    g_assert_cmpint(system(command), ==, 0);
    g_assert_cmpint(file_own_info(door).kind, ==, FILE_LINK);
    g_autoptr(GError) writing = NULL, reading = NULL;
    g_assert_null(path_write_new(inside, "door\\new", "x", 1, &writing));
    g_assert_null(path_resolve_file(inside, "door\\secret", &reading));
    g_assert_true(error_code(writing) == E_POLICY_DENIED && error_code(reading) == E_POLICY_DENIED);
    g_assert_true(!file_make_private(door) && errno == EPERM);
    g_assert_true(RemoveDirectoryA(door));
}

static void test_long_path(void)
{
    g_autofree char *part = g_strnfill(150, 'a'),
                    *name = g_strjoin("\\", part, part, "报告.txt", NULL), *dir = scratch("long");
    g_autofree char *path = path_write_new(dir, name, "x", 1, NULL);
    g_assert_cmpint(file_info(path).size, ==, 1);
}

/* As npm's shims do, the script passes its arguments on with %*. */
static void test_batch_file(void)
{
    g_autofree char *script = scratch("a b.cmd"), *self = self_program(NULL),
                    *mark = scratch("mark");
    g_autofree char *text = g_strdup_printf("@\"%s\" print %%*\r\n", self),
                    *attack = g_strconcat("& echo x > ", mark, NULL);
    g_assert_true(file_save(script, text, -1, SAVE_WHOLE, NULL));
    g_autofree char *printed =
        program_output((char *[]){script, attack, "^a|b", "!PATH!", "C:\\", NULL});
    g_autofree char *expected = g_strconcat(attack, "\n^a|b\n!PATH!\nC:\\", NULL);
    g_assert_cmpstr(printed, ==, expected);
    g_assert_cmpint(file_info(mark).kind, ==, FILE_ABSENT);
}

static void test_trust(void)
{
    SSL_CTX *context = SSL_CTX_new(TLS_client_method());
    g_assert_true(system_trust_load(context));
    g_assert_cmpint(sk_X509_OBJECT_num(X509_STORE_get0_objects(SSL_CTX_get_cert_store(context))), >,
                    0);
    SSL_CTX_free(context);
}

int main(int argc, char **argv)
{
    char **arguments = self_init(argc, argv);
    if (g_strcmp0(*arguments, "print") == 0) {
        g_autofree char *text = g_strjoinv("\n", arguments + 1);
        return !fd_write_all(FD_STDOUT, text, strlen(text));
    }
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/windows/pipe-is-its-owners", test_pipe);
    g_test_add_func("/windows/files-are-their-owners", test_private_files);
    g_test_add_func("/windows/junction-leads-nowhere", test_junction);
    g_test_add_func("/windows/long-path", test_long_path);
    g_test_add_func("/windows/batch-file-runs-no-argument", test_batch_file);
    g_test_add_func("/windows/system-authorities", test_trust);
    return g_test_run();
}
