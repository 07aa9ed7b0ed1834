#include "policy/redact.h"

#define GONE "%5Bredacted%5D"

/* A NULL `expected` means no change. Doing it again must change nothing either. */
static void check(char *(*redact)(const char *), const char *text, const char *expected)
{
    g_autofree char *once = redact(text);
    g_autofree char *twice = redact(once);
    g_assert_cmpstr(once, ==, expected ?: text);
    g_assert_cmpstr(twice, ==, once);
}

static void test_ordinary_urls_stay(void)
{
    check(redact_text, "https://a.test/list?page=7&q=red+tea&token=#/orders/12?tab=2", NULL);
    check(redact_text, "Ready? key=value; a & code=1 #2 me@a.test http://a.test/@me", NULL);
    check(redact_text, "?next=%2Fcart%3Fpage%3D2&keyboard=1", NULL);
}

static void test_parameters(void)
{
    check(redact_text, "http://a.test/?page=7&Access-Token=abc&x=1",
          "http://a.test/?page=7&Access-Token=" GONE "&x=1");
    check(redact_text, "POST /api?token=x 201", "POST /api?token=" GONE " 201");
    check(redact_text, "/cb#access_token=x&state=1", "/cb#access_token=" GONE "&state=1");
    check(redact_text, "/#/in?API%5FKEY=x", "/#/in?API%5FKEY=" GONE);
    check(redact_text, "/?a=my-secret&b=eyJhbGci.x.y", "/?a=" GONE "&b=" GONE);
    check(redact_text, "/?next=%2Fin%3Fcode%3D1", "/?next=" GONE);
    check(redact_text, "/x;jsessionid=1", "/x;jsessionid=" GONE);
    check(redact_text, "/#eyJhbGci.x.y", "/#redacted");
}

static void test_urls_in_text(void)
{
    check(redact_text, "see https://ada:p@ss@a.test/x.", "see https://redacted@a.test/x.");
    check(redact_text, "[in](/in?sid=1), then", "[in](/in?sid=" GONE "), then");
    check(redact_text, "<a href=\"?a=1&amp;key=2\">", "<a href=\"?a=1&amp;key=" GONE "\">");
    check(redact_text, "\"/?a=1\\u0026key=2\\n\"", "\"/?a=1\\u0026key=" GONE "\\n\"");
}

static void test_bodies(void)
{
    check(redact_body, "user=ada&user%5Bpassword%5D=x", "user=ada&user%5Bpassword%5D=" GONE);
    check(redact_body, "password=x&n=1", "password=" GONE "&n=1");
    check(redact_body, "{\"a\":{\"apiKey\" : \"x\\\"y\"},\"session\":{\"b\":[\"}\"]},\"n\":1}",
          "{\"a\":{\"apiKey\" : \"[redacted]\"},\"session\":\"[redacted]\",\"n\":1}");
    check(redact_body, "{\"code\":404,\"auth\":true,\"kind\":\"token\"}", NULL);
    check(redact_body, "{\"code\":481516,\"token\":\"cut sho",
          "{\"code\":\"[redacted]\",\"token\":\"[redacted]\"");
    check(redact_body, "--b\r\nContent-Disposition: form-data; name=\"pwd\"\r\n\r\nx\r\n--b--",
          "--b\r\nContent-Disposition: form-data; name=\"pwd\"\r\n\r\n[redacted]\r\n--b--");
}

static void test_json(void)
{
    json_auto_t *value =
        json_pack("{s:[s],s:{s:s,s:s,s:s,s:s,s:s},s:s,s:o}", "/?key=1", "/?key=2", "headers",
                  "Set-Cookie", "a", "Location", "/b", "X-Auth-User", "c", "Authorization", "d",
                  "Accept", "e", "body", "token=3", "bad", json_stringn_nocheck("\xff", 1));
    json_auto_t *redacted = redact_json(value);
    g_autofree char *text = g_strdelimit(json_to_text(redacted), "\"", '\'');
    g_assert_cmpstr(text, ==,
                    "{'/?key=" GONE "':['/?key=" GONE "'],'headers':{'Set-Cookie':'[redacted]',"
                    "'Location':'[redacted]','X-Auth-User':'[redacted]','Authorization':'[redacted]"
                    "','Accept':'e'},"
                    "'body':'token=" GONE "','bad':'\xef\xbf\xbd'}");
}

/* In quadratic time, none of these would end. */
static void test_long_repeats(void)
{
    const char *units[] = {"?a=",       "?",         "://",  "&a",   "?a=%25",
                           "\"key\":[", "; name=\"", "?a=.", "?a=;", "\\"};
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
        g_autoptr(GString) text = g_string_new("--");
        while (text->len < 1 << 16)
            g_string_append(text, units[i]);
        g_string_append(text, " /?token=planted");
        g_autofree char *multipart = redact_body(text->str);
        g_autofree char *other = redact_body(text->str + 2);
        g_assert_null(strstr(multipart, "planted"));
        g_assert_null(strstr(other, "planted"));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/redact/ordinary-urls-stay", test_ordinary_urls_stay);
    g_test_add_func("/redact/parameters", test_parameters);
    g_test_add_func("/redact/urls-in-text", test_urls_in_text);
    g_test_add_func("/redact/bodies", test_bodies);
    g_test_add_func("/redact/json", test_json);
    g_test_add_func("/redact/long-repeats", test_long_repeats);
    return g_test_run();
}
