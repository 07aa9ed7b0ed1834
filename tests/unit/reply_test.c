#include "dispatch/reply.h"

static json_t *succeed(const char *text, json_t *value)
{
    g_autoptr(GString) string = g_string_new(text);
    json_auto_t *taken = value;
    return reply_of(&(Call){.text = string, .value = taken}, NULL);
}

static void test_failure(void)
{
    g_autoptr(GError) error = NULL;
    error_set(&error, E_NAVIGATION, "/in?token=1 failed");
    json_auto_t *reply = reply_failure(error, (ActedNote){ACTED_NO}, "GET /?sid=2 \xff\n", NULL);
    g_autofree char *text = g_strdelimit(json_to_text(reply), "\"", '\'');
    g_assert_cmpstr(
        text, ==,
        "{'ok':false,'text':'E_NAVIGATION: /in?token=%5Bredacted%5D failed (acted: no)\\n"
        "GET /?sid=%5Bredacted%5D \xef\xbf\xbd','error':{'code':'E_NAVIGATION',"
        "'message':'/in?token=%5Bredacted%5D failed','acted':'no'}}");
}

static void test_success_is_redacted(void)
{
    json_auto_t *reply = succeed("/?key=planted1", json_pack("{s:[s]}", "urls", "/?key=planted1"));
    g_autofree char *text = json_to_text(reply);
    g_assert_null(strstr(text, "planted"));
}

static void test_caps(void)
{
    for (int shift = 0; shift < 4; shift++) {
        g_autoptr(GString) text = g_string_new_len("xxx", shift);
        while (text->len <= REPLY_TEXT_MAX)
            g_string_append(text, "🐴");
        json_auto_t *reply = succeed(text->str, json_object());
        const char *cut = json_get_text(reply, "text");
        g_assert_true(strlen(cut) <= REPLY_TEXT_MAX && g_utf8_validate(cut, -1, NULL));
        g_assert_true(g_str_has_suffix(cut, "ask for less)"));
    }
    g_autofree char *huge = g_strnfill(REPLY_VALUE_MAX, 'x');
    json_auto_t *reply = succeed("", json_pack("{s:s}", "v", huge));
    g_assert_true(json_get_bool(json_object_get(reply, "value"), "truncated", false));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reply/failure", test_failure);
    g_test_add_func("/reply/success-is-redacted", test_success_is_redacted);
    g_test_add_func("/reply/caps", test_caps);
    return g_test_run();
}
