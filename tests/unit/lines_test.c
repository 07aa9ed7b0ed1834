
#include "net/json_lines.h"

#include "os/fd.h"

typedef struct {
    int pipe[2];
    LineReader *reader;
} Fixture;

static void set_up(Fixture *f, const void *data G_GNUC_UNUSED)
{
    g_assert_true(fd_pipe(&f->pipe[0], &f->pipe[1]));
    f->reader = json_lines_new(f->pipe[0], 8);
}

static void tear_down(Fixture *f, const void *data G_GNUC_UNUSED)
{
    json_lines_free(f->reader);
    fd_close(&f->pipe[0]);
}

/* Sends `bytes` (NULL ends the stream), and checks the values and error codes that come of it. */
static void feed(Fixture *f, const char *bytes, const char *expected)
{
    if (bytes)
        g_assert_true(fd_write_all(f->pipe[1], bytes, strlen(bytes)));
    else
        fd_close(&f->pipe[1]);
    g_assert_cmpint(json_lines_fill(f->reader), ==, bytes != NULL);

    g_autoptr(GString) seen = g_string_new(NULL);
    json_t *value;
    for (GError *error = NULL; json_lines_next(f->reader, &value, &error); g_clear_error(&error)) {
        g_autofree char *text = value ? json_to_text(value) : NULL;
        g_string_append_printf(seen, "%s ", text ?: error_name(error_code(error)));
        json_decref(value);
    }
    g_assert_cmpstr(seen->str, ==, expected);
}

static void test_pieces(Fixture *f, const void *data G_GNUC_UNUSED)
{
    feed(f, "[1,", "");
    feed(f, "2]\r\n\n \r\n3\nx\n[", "[1,2] 3 E_BAD_ARG ");
    feed(f, "4]", "");
    feed(f, NULL, "[4] ");
}

static void test_limit(Fixture *f, const void *data G_GNUC_UNUSED)
{
    feed(f, "12345678\n123456789\n1\n", "12345678 E_LIMIT 1 ");
    feed(f, "12345", "");
    feed(f, "6789", "E_LIMIT ");
    feed(f, "0123456789", "");
    feed(f, "0\n2\n", "2 ");
    feed(f, NULL, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    error_init();
    g_test_add("/lines/pieces", Fixture, NULL, set_up, test_pieces, tear_down);
    g_test_add("/lines/limit", Fixture, NULL, set_up, test_limit, tear_down);
    return g_test_run();
}
