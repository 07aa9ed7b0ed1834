/* Command lines, tool arguments and key chords. An input is {argv}, {tool, args} or {key,
 * modifiers}; any other text is tried as a chord and a ref.
 * Covers: src/cli/invocation.c src/cli/verbs.c src/dispatch/validate.c src/base/coerce.c
 * Covers: src/base/names.c src/page/input/keys.c */
#include "cli/invocation.h"
#include "dispatch/registry.h"
#include "fuzz.h"
#include "page/input/action_kinds.h"
#include "page/input/keys.h"
#include "page/view/refs.h"

static void check_chord(const char *chord, const char *modifiers)
{
    GError *error = NULL;
    Key key;
    if (!fuzz_outcome(key_parse(chord, modifiers, &key, &error), &error))
        return;
    json_auto_t *down = key_event(&key, true), *up = key_event(&key, false);
    g_assert_true(*json_get_text(down, "key") && json_member_is(up, "key", key.key));
    g_assert_cmpuint(key.modifiers, <=, KEY_ALT | KEY_CONTROL | KEY_META | KEY_SHIFT);
}

/* What has passed once passes again, unchanged. */
static void check_accepted(const Tool *tool, const json_t *args)
{
    json_auto_t *again = tool_validate(tool, args, NULL);
    g_assert_true(json_equal(args, again));
    g_assert_cmpint(tool_timeout_ms(tool, args), >=, 0);
    if (tool->writes)
        tool->writes(args);
    GError *error = NULL;
    if (g_strcmp0(tool->name, "browser_act") == 0 && json_get_string(args, "action"))
        fuzz_outcome(action_kind_check(args, &error), &error);
}

void fuzz_one(char *text, size_t size)
{
    json_auto_t *input = json_loadb(text, size, 0, NULL);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    check_chord(json_get_string(input, "key") ?: valid, json_get_string(input, "modifiers"));
    ref_parse(json_get_string(input, "key") ?: valid);

    GError *error = NULL;
    g_auto(GStrv) argv = json_to_strv(json_object_get(input, "argv"));
    g_auto(Invocation) invocation = {0};
    if (argv && fuzz_outcome(invocation_parse(&invocation, argv, &error), &error))
        fuzz_check_json(invocation.args);

    const Tool *tool = tool_find(json_get_text(input, "tool"), &error);
    if (!fuzz_outcome(tool, &error))
        return;
    json_auto_t *args = tool_validate(tool, json_object_get(input, "args"), &error);
    if (fuzz_outcome(args, &error))
        check_accepted(tool, args);
}
