/* The URL gate. The lines of an input are a URL, an allowed origin and a blocked one.
 * Covers: src/policy/url.c src/policy/risk.c */
#include "fuzz.h"
#include "policy/operation.h"
#include "policy/risk.h"
#include "policy/url.h"

/* GLib's parser is a second opinion on where an admitted URL leads. */
static void check_host(const char *url, const char *site)
{
    g_autoptr(GUri) theirs = g_uri_parse(url, G_URI_FLAGS_ENCODED, NULL);
    g_autoptr(GUri) ours = g_uri_parse(site, G_URI_FLAGS_ENCODED, NULL);
    g_assert_nonnull(ours);
    const char *host = theirs ? g_uri_get_host(theirs) : NULL;
    if (!host || !g_str_is_ascii(host) || strchr(host, ':'))
        return;
    g_autofree char *lower = g_ascii_strdown(host, -1);
    if (g_str_has_suffix(lower, "."))
        lower[strlen(lower) - 1] = '\0';
    g_assert_cmpstr(lower, ==, g_uri_get_host(ours));
}

static void check_admitted(const char *url, const Settings *settings)
{
    g_assert_true(url_is_web(url) && url_check(url, settings, NULL));
    g_autofree char *again = url_admit(url, settings, NULL), *site = url_site(url);
    g_assert_cmpstr(again, ==, url);
    if (!site) {
        g_assert_cmpint(g_ascii_strncasecmp(url, "about:blank", strlen("about:blank")), ==, 0);
        return;
    }
    check_host(url, site);
    g_autofree char *same = url_site(site), *bare = url_bare(url), *origin = url_origin(url);
    g_assert_cmpstr(same, ==, site);
    g_assert_null(strpbrk(bare, "?#"));
    g_assert_null(strchr(origin, '@'));
    g_assert_true(url_check(site, settings, NULL));
    g_assert_true(url_check(url, &(Settings){.allowed_origins = (char *[]){site, NULL}}, NULL));
    g_assert_false(url_check(url, &(Settings){.blocked_origins = (char *[]){site, NULL}}, NULL));
}

void fuzz_one(char *text, size_t size G_GNUC_UNUSED)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_auto(GStrv) lines = g_strsplit(valid, "\n", 3);
    guint count = g_strv_length(lines);
    const char *input = lines[0] ?: "";
    char *allowed[] = {count > 1 ? lines[1] : "", NULL},
         *blocked[] = {count > 2 ? lines[2] : "", NULL};
    Settings settings = {.allowed_origins = **allowed ? allowed : NULL,
                         .blocked_origins = **blocked ? blocked : NULL};

    GError *error = NULL;
    g_autofree char *url = url_admit(input, &settings, &error);
    if (fuzz_outcome(url, &error))
        check_admitted(url, &settings);
    if (fuzz_outcome(url_check(input, &settings, &error), &error))
        g_assert_true(url_is_web(input));
    url_allows_cookie_domain(input, &settings);
    g_free(url_bare(input));
    g_free(url_origin(input));
    risk_of_url(input);
    risk_of_words(input);
    risk_of_label(input);
    risk_of_icon(input);
    operation_free(operation_read("POST", input, input, false));
    operation_meaning_of_message(input);
}
