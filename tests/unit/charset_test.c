#include "base/charset.h"

static void test_decode(void)
{
    const struct {
        const char *encoding, *bytes, *text;
    } rows[] = {
        {"GB18030",
         "\xd6\xd0"
         "a\x95\x32\x82\x36\x81\x30\x89\x38\x94\x39\xfc\x36",
         "中a𠀀ß😀"},
        {"gbk", "\xce\xc4", "文"},
        {"Big5", "\xa4\xa4", "中"},
        {"Shift_JIS", "\x93\xfa\xb1", "日ｱ"},
        {"EUC-KR", "\xc7\xd1", "한"},
        {"windows-1252", "\x80\xe9", "€é"},
        {"ISO-8859-15", "\xa4", "€"},
        {"utf-16", "\xfe\xff\x4e\x2d", "\xef\xbb\xbf中"},
        {"UTF-16LE", "\x2d\x4e", "中"},
        {"gb18030", "a\xd6"},
        {"gb18030", "\x81\x30\x81"},
        {"gb18030", "\xfe\x39\xfe\x39"},
        {"windows-1252", "\x81"},
        {"utf-16", "abc"},
        {"none-such", "a"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        gsize length;
        g_autofree char *text =
            charset_decode(rows[i].bytes, strlen(rows[i].bytes), rows[i].encoding, &length);
        g_assert_cmpstr(text, ==, rows[i].text);
    }
}

static void test_encode(void)
{
    g_autofree char *chinese = charset_encode("a中", "GBK"),
                    *western = charset_encode("é", "WINDOWS-1252");
    g_assert_cmpstr(chinese, ==, "a\xd6\xd0");
    g_assert_cmpstr(western, ==, "\xe9");
    g_assert_null(charset_encode("中", "WINDOWS-1252"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/charset/decode", test_decode);
    g_test_add_func("/charset/encode", test_encode);
    return g_test_run();
}
