#include "policy/url.h"

/* Each row is an input, and the URL to open or the error's code. */
static void assert_rows(const Settings *settings, const char *const (*rows)[2])
{
    for (; (*rows)[0]; rows++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *url = url_admit((*rows)[0], settings, &error);
        const char *outcome = url ?: error_name(error_code(error));
        if (!g_str_equal(outcome, (*rows)[1] ?: (*rows)[0]))
            g_test_fail_printf("%s gave %s", (*rows)[0], outcome);
    }
}

#define ASSERT_ROWS(settings, ...) assert_rows(settings, (const char *const[][2]){__VA_ARGS__, {0}})
#define DENIED "E_POLICY_DENIED"
#define BAD "E_BAD_ARG"

static void test_schemes(void)
{
    ASSERT_ROWS(&(Settings){0}, {"https://a.test/x?y#z"}, {"HTTP://A.test"}, {"about:blank"},
                {"about:blank#x"}, {"http://u:p@a.test/"}, {"http://[::1]:81/"},
                {"https://例え.test/"}, {"file:///x", DENIED}, {" FILE:/x", DENIED},
                {"data:text/html,x", DENIED}, {"javascript:1", DENIED},
                {"chrome://version", DENIED}, {"about:blankx", DENIED},
                {"view-source:http://a.test", DENIED}, {"blob:http://a.test/1", DENIED},
                {"ws://a.test", DENIED}, {"java\nscript:x", BAD});
}

static void test_bare_hosts(void)
{
    ASSERT_ROWS(&(Settings){0}, {"a.test", "https://a.test"}, {" a.test/x ", "https://a.test/x"},
                {"localhost:3000", "http://localhost:3000"}, {"localhost", "http://localhost"},
                {"127.0.0.1/a", "http://127.0.0.1/a"}, {"a.test:443", "https://a.test:443"},
                {"[::1]:81", "http://[::1]:81"}, {"", BAD}, {"word", BAD}, {"two words.test", BAD},
                {"/a/path", BAD}, {"//a.test", BAD});
}

static void test_sites(void)
{
    static const char *const rows[][2] = {
        {"HTTPS://u:p@A.test.:443/x?y", "https://a.test"},
        {"http://a.test:443", "http://a.test:443"},
        {"https://例え.test/", "https://xn--r8jz45g.test"},
        {"http://[::1]:81/", "http://[::1]:81"},
        {"about:blank"},
        {"null"},
        {"http://a.test\\@b.test/"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *site = url_site(rows[i][0]);
        g_assert_cmpstr(site, ==, rows[i][1]);
    }
}

static void test_odd_authorities(void)
{
    ASSERT_ROWS(&(Settings){0}, {"http://a.test\\@b.test/", BAD}, {"http://a@b@c.test/", BAD},
                {"http:///a.test", BAD}, {"http:a.test", BAD}, {"http://", BAD},
                {"http://a%2etest/", BAD}, {"http://a.te\tst/", BAD}, {"http://2130706433/", BAD},
                {"http://0x7f.1/", BAD}, {"http://0177.0.0.1/", BAD}, {"http://a.test:65536/", BAD},
                {"http://a.test:8x/", BAD}, {"http://[::1/", BAD}, {"http://[/", BAD},
                {"http://a..test/", BAD});
}

static void test_allowed(void)
{
    char *allowed[] = {"https://a.test", "*.b.test", "c.test:81", "http://d.test:*", NULL};
    ASSERT_ROWS(
        &(Settings){.allowed_origins = allowed}, {"https://a.test:443/"}, {"https://A.TEST./"},
        {"http://x.y.b.test:9/"}, {"https://c.test:81"}, {"http://d.test:7"}, {"about:blank"},
        {"http://a.test/", DENIED}, {"https://a.test:444/", DENIED}, {"https://x.a.test/", DENIED},
        {"https://a.test.e.test/", DENIED}, {"https://a.test@e.test/", DENIED},
        {"https://b.test/", DENIED}, {"https://xb.test/", DENIED}, {"http://c.test/", DENIED});
    ASSERT_ROWS(&(Settings){.allowed_origins = (char *[]){NULL}}, {"https://a.test/", DENIED});
}

static void test_blocked(void)
{
    char *blocked[] = {"a.test", "127.0.0.1", "[::1]", "bücher.test", NULL};
    Settings settings = {.allowed_origins = (char *[]){"*", NULL}, .blocked_origins = blocked};
    ASSERT_ROWS(&settings, {"https://b.test/a.test"}, {"http://a.test.:8/", DENIED},
                {"http://Ａ.test/", DENIED}, {"http://[::ffff:7f00:1]/", DENIED},
                {"http://[0:0::1]/", DENIED}, {"http://xn--bcher-kva.test/", DENIED});
    settings.blocked_origins = (char *[]){"a.test/admin", NULL};
    ASSERT_ROWS(&settings, {"https://b.test/", BAD});
}

static void test_bare(void)
{
    g_autofree char *bare = url_bare("https://u:p@a.test/x@y?token=1#z");
    g_assert_cmpstr(bare, ==, "https://a.test/x@y");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/url/schemes", test_schemes);
    g_test_add_func("/url/bare-hosts", test_bare_hosts);
    g_test_add_func("/url/odd-authorities", test_odd_authorities);
    g_test_add_func("/url/allowed-origins", test_allowed);
    g_test_add_func("/url/blocked-origins", test_blocked);
    g_test_add_func("/url/without-secrets", test_bare);
    g_test_add_func("/url/sites", test_sites);
    return g_test_run();
}
