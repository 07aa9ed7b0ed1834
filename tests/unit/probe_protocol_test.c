#include "page/probe_protocol.h"

static void check(const char *method, const char *answer, const char *place)
{
    json_auto_t *value = json_loads(answer, JSON_DECODE_ANY, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_nonnull(value);
    g_assert_cmpint(probe_protocol_check_answer(method, value, &error), ==, !place);
    g_assert_true(!place || strstr(error->message, place));
}

#define PLACE                                                                                      \
    "{\"site\":\"\",\"url\":\"\",\"kind\":\"none\",\"label\":\"\",\"icon\":\"\",\"around\":\"\","  \
    "\"link\":\"\",\"submit\":\"\",\"marks\":[],\"dialog\":0,\"isSearch\":false,\"isTab\":false,"  \
    "\"opaque\":false,\"multiline\":false,\"secret\":false,\"inForm\":false,\"searches\":false,"   \
    "\"serviceWorker\":false"

static void test_intent(void)
{
    check("readIntent", PLACE ",\"words\":\"Pay\"}", NULL);
    check("readIntent", PLACE "}", ".words");
    check("readIntent", PLACE ",\"words\":null}", ".words");
    check("readIntent", PLACE ",\"words\":[]}", ".words");
    check("readIntent", "null", "readIntent");
}

static void test_nesting(void)
{
    check("identify",
          "{\"name\":\"\",\"fact\":{\"kids\":[\"text\",{\"role\":\"link\",\"rowindex\":null}]}}",
          NULL);
    check("identify", "{\"name\":\"\",\"fact\":{\"kids\":[{\"click\":\"other\"}]}}",
          ".fact.kids[].click");
    check("measure", "[null,{\"x\":1,\"y\":1,\"width\":1,\"height\":1,\"seen\":true}]", NULL);
    check("measure", "[{\"y\":1,\"width\":1,\"height\":1,\"seen\":true}]", "[].x");
    check("enterSecret", "\"entered\"", NULL);
    check("enterSecret", "true", "enterSecret");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    error_init();
    g_test_add_func("/probe_protocol/intent", test_intent);
    g_test_add_func("/probe_protocol/nesting", test_nesting);
    return g_test_run();
}
