#include "browser/launch/remote.h"

static void test_sockets(void)
{
    static const char *const rows[][3] = {
        {"http://127.0.0.1:1", "ws://localhost:2/devtools/b", "ws://localhost:2/devtools/b"},
        {"http://a.test:1", "ws://127.0.0.1:2/devtools/b", "ws://a.test:1/devtools/b"},
        {"http://a.test:1", "ws://0.0.0.0:2", "ws://a.test:1"},
        {"https://u:p@a.test/x/?k=1", "ws://[::1]:2/devtools/b",
         "wss://u:p@a.test/x/devtools/b?k=1"},
        {"https://a.test/x?k=1", "wss://A.test:443/x/devtools/b", "wss://a.test/x/devtools/b?k=1"},
        {"https://a.test/x?k=1", "ws://a.test/live?id=2", "wss://a.test/live?id=2"},
        {"https://a.test/?k=1", "ws://b.test/devtools/b", "wss://b.test/devtools/b"},
        {"http://a.test", "file:///x", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *socket = remote_socket(rows[i][0], rows[i][1]);
        g_assert_cmpstr(socket, ==, rows[i][2]);
    }
}

static void test_headers_stay_with_their_server(void)
{
    Settings settings = {.cdp_url = "https://a.test/x", .headers = (char *[]){"A: b", NULL}};
    g_assert_nonnull(remote_link(&settings, "wss://A.test:443/y", NULL).headers);
    static const char *const others[] = {"ws://a.test:443/", "wss://a.test:444/", "wss://b.a.test/",
                                         "wss://a.test@b.test/", "a.test"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        g_assert_null(remote_link(&settings, others[i], NULL).headers);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/remote/sockets", test_sockets);
    g_test_add_func("/remote/headers-stay-with-their-server", test_headers_stay_with_their_server);
    return g_test_run();
}
