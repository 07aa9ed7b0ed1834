#include "flow/flow_export.h"

#include "base/assets.h"
#include "policy/scrub.h"

/* The code for each kind of step. @ is its element, and <name> an argument as an expression. The
 * first that fits, with every argument that it names, is used. */
static const struct {
    const char *tool, *choice, *code;
} templates[] = {
    {"navigate", "open", "page.goto(<url>)"},
    {"navigate", "back", "page.goBack()"},
    {"navigate", "forward", "page.goForward()"},
    {"navigate", "reload", "page.reload()"},
    {"act", "click", "@.click(<options>)"},
    {"act", "hover", "@.hover()"},
    {"act", "fill", "@.fill(<text>)"},
    {"act", "type", "@.pressSequentially(<text>)"},
    {"act", "type", "page.keyboard.type(<text>)"},
    {"act", "paste", "@.focus().then(() => page.keyboard.insertText(<text>))"},
    {"act", "paste", "page.keyboard.insertText(<text>)"},
    {"act", "press", "@.press(<chord>)"},
    {"act", "press", "page.keyboard.press(<chord>)"},
    {"act", "selectOption", "@.selectOption(<values>)"},
    {"act", "check", "@.setChecked(<checked> !== 'no')"},
    {"act", "check", "@.check()"},
    {"act", "uncheck", "@.uncheck()"},
    {"act", "focus", "@.focus()"},
    {"act", "blur", "@.blur()"},
    {"act", "reveal", "@.scrollIntoViewIfNeeded()"},
    {"act", "selectText", "@.selectText()"},
    {"act", "scroll", "page.mouse.wheel(0, <dy>)"},
    {"act", "scroll", "@.scrollIntoViewIfNeeded()"},
    {"act", "scroll", "page.mouse.wheel(0, 600)"},
    {"act", "drag", "@.dragTo(page.locator(<toSelector>))"},
    {"act", "drag", "@.dragTo(page.getByText(<toName>).first())"},
    {"act", "wait", "page.waitForTimeout(<holdMs>)"},
    {"upload", "", "upload(page, @, <paths>)"},
    {"download", "", "Promise.all([page.waitForEvent('download'), @.click()])"},
    {"wait", "text", "expect(page.getByText(<text>).filter({ visible: true })).not.toHaveCount(0)"},
    {"wait", "text_gone",
     "expect(page.getByText(<text>).filter({ visible: true })).toHaveCount(0)"},
    {"wait", "selector", "page.locator(<selector>).first().waitFor({ state: 'attached' })"},
    {"wait", "selector_hidden", "page.locator(<selector>).first().waitFor({ state: 'hidden' })"},
    {"wait", "url", "expect.poll(() => page.url()).toContain(<url>)"},
    {"wait", "network_idle", "page.waitForLoadState('networkidle')"},
    {"wait", "delay", "page.waitForTimeout(<delayMs>)"},
};

/* JSON is JavaScript, so no text can leave its string. */
static void append_literal(GString *out, const char *text, size_t size)
{
    json_auto_t *string = json_stringn(text, size);
    g_autofree char *literal = json_to_text(string);
    g_string_append(out, literal);
}

/* A string whose {{parameters}} come from `values`. */
static void append_string(GString *out, const char *text, bool is_address)
{
    const char *start = text, *plus = "";
    for (const char *open, *close; (open = strstr(text, "{{")) && (close = strstr(open, "}}"));
         text = close + 2, plus = " + ") {
        if (open > text) {
            append_literal(g_string_append(out, plus), text, open - text);
            plus = " + ";
        }
        bool encodes = is_address && open > start;
        append_literal(g_string_append(g_string_append(out, plus),
                                       encodes ? "encodeURIComponent(values[" : "values["),
                       open + 2, close - open - 2);
        g_string_append(out, encodes ? "])" : "]");
    }
    if (*text || !*plus)
        append_literal(g_string_append(out, plus), text, strlen(text));
}

static void append_variable(GString *out, const char *name)
{
    g_autofree char *upper = g_ascii_strup(name, -1),
                    *variable = g_strconcat("FLOW_", g_strdelimit(upper, " -.", '_'), NULL);
    append_literal(g_string_append(out, "process.env["), variable, strlen(variable));
    g_string_append_c(out, ']');
}

static bool append_argument(GString *out, const json_t *args, const char *name)
{
    const json_t *value = json_object_get(args, name);
    if (g_str_equal(name, "text") && json_get_filled(args, "secret")) {
        append_variable(out, json_get_text(args, "secret"));
        return true;
    }
    if (json_is_string(value)) {
        append_string(out, json_string_value(value), g_str_equal(name, "url"));
    } else if (json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(value); i++)
            append_string(g_string_append(out, i ? ", " : "["),
                          json_string_value(json_array_get(value, i)) ?: "", false);
        g_string_append(out, json_array_size(value) ? "]" : "[]");
    } else if (value && !(json_is_object(value) && !json_object_size(value))) {
        g_autofree char *text = json_to_text(value);
        g_string_append(out, text);
    }
    return value;
}

static bool append_locator(GString *out, const json_t *step, const json_t *args)
{
    const json_t *target = json_object_get(step, "target");
    const char *role = json_get_filled(target, "role") ?: json_get_filled(args, "role"),
               *name = json_get_filled(target, "name") ?: json_get_filled(args, "name");
    const char *near = json_get_filled(target, "within") ?: json_get_filled(target, "context") ?: json_get_filled(args, "within");
    g_string_append(out, near ? "(await nearest(page." : "page.");
    if (!role && !name && !append_argument(g_string_append(out, "locator("), args, "selector"))
        return false;
    if (role)
        append_literal(g_string_append(out, "getByRole("), role, strlen(role));
    if (name) {
        append_string(g_string_append(out, role ? ", { name: named(" : "getByText(named("), name,
                      false);
        g_string_append(out, role ? ") }" : ")");
    }
    g_string_append_c(out, ')');
    if (near)
        append_string(g_string_append(out, ", "), near, false);
    g_string_append(out, near ? "))" : "");
    if (!role && !name && !near)
        g_string_append_printf(out, ".nth(%d)", json_get_int(args, "nth", 0));
    return true;
}

/* The step's arguments, and those that templates have under names of their own. */
static json_t *arguments_of(const json_t *step)
{
    json_t *args = json_deep_copy(json_object_get(step, "args"));
    g_auto(GStrv) held = g_regex_split_simple("[+, ]+", json_get_text(args, "modifiers"), 0, 0);
    g_autofree char *prefix = g_strjoinv("+", held);
    /* Playwright knows these two only by their numbers. */
    for (const char *const *key = (const char *const[]){"selector", "toSelector", NULL}; *key;
         key++) {
        g_autoptr(GString) selector = g_string_new(json_get_text(args, *key));
        if (g_string_replace(selector, "nth=first", "nth=0", 0) +
            g_string_replace(selector, "nth=last", "nth=-1", 0))
            json_object_set_new(args, *key, json_string(selector->str));
    }
    json_object_update_missing_new(
        args,
        json_pack("{s:o,s:{s:O*,s:O*,s:o*,s:o*},s:o*}", "chord",
                  json_format("%s%s%s", prefix, *prefix ? "+" : "",
                              json_get_filled(args, "key") ?: "Enter"),
                  "options", "button", json_object_get(args, "button"), "clickCount",
                  json_object_get(args, "clicks"), "position",
                  json_pack("{s:O,s:O}", "x", json_object_get(args, "offsetX"), "y",
                            json_object_get(args, "offsetY")),
                  "modifiers", *prefix ? json_strings((const char *const *)held) : NULL, "paths",
                  json_get_string(args, "path") ? json_pack("[s]", json_get_text(args, "path"))
                                                : NULL));
    return args;
}

/* NULL if the step lacks something that the template needs. */
static char *fill_template(const char *code, const json_t *step, const json_t *args)
{
    g_autoptr(GString) out = g_string_new(NULL);
    for (const char *at = code; *at; at++) {
        g_autofree char *name = *at == '<' ? g_strndup(at + 1, strcspn(at + 1, ">")) : NULL;
        if (name         ? !append_argument(out, args, name)
            : *at == '@' ? !append_locator(out, step, args)
                         : !g_string_append_c(out, *at))
            return NULL;
        at += name ? strlen(name) + 1 : 0;
    }
    return g_string_free(g_steal_pointer(&out), FALSE);
}

static char *code_of(const json_t *step)
{
    json_auto_t *args = arguments_of(step);
    const char *choice = json_get_string(args, "action") ?: json_get_string(args, "mode") ?: json_member_is(step, "tool", "navigate") ? "open" : "";
    char *code = NULL;
    for (size_t i = 0; !code && i < G_N_ELEMENTS(templates); i++)
        if (json_member_is(step, "tool", templates[i].tool) &&
            g_str_equal(choice, templates[i].choice))
            code = fill_template(templates[i].code, step, args);
    return code;
}

static void append_check(GString *out, const char *before, const char *subject, const char *after)
{
    if (!subject)
        return;
    append_string(g_string_append(g_string_append(out, "  await "), before), subject, false);
    g_string_append(g_string_append(out, after), ";\n");
}

static bool is_dialog(const json_t *step)
{
    return json_member_is(json_object_get(step, "args"), "action", "dialog") &&
           !json_get_filled(json_object_get(step, "args"), "username");
}

/* Playwright answers a dialog while the step that opens it runs, so that step has the answer. */
static bool append_step(GString *out, const json_t *step, const json_t *dialog, size_t number)
{
    static const char shown[] = ").filter({ visible: true })).not.toHaveCount(0)";
    g_autofree char *code = code_of(step);
    if (!code)
        return false;
    const json_t *args = json_object_get(step, "args"), *answer = json_object_get(dialog, "args");
    const json_t *checks = json_object_get(dialog, "checks") ?: json_object_get(step, "checks"),
                 *requests = json_object_get(checks, "requests");
    if (dialog) {
        g_string_append_printf(out, "  page.once('dialog', (dialog) => dialog.%s(",
                               json_get_bool(answer, "accept", true) ? "accept" : "dismiss");
        append_argument(out, answer, "promptText");
        g_string_append(out, "));\n");
    }
    for (size_t i = 0; i < json_array_size(requests); i++) {
        g_string_append_printf(
            out, "  const answer%zu_%zu = page.waitForResponse((response) => like(", number, i + 1);
        append_string(out, json_string_value(json_array_get(requests, i)) ?: "", false);
        g_string_append(out,
                        ").test(`${response.request().method()} ${placeOf(response.url())}`));\n");
    }
    for (int i = CLAMP(json_get_int(args, "repeat", 1), 1, 100); i > 0; i--)
        g_string_append_printf(out, "  await %s;\n", code);
    for (size_t i = 0; i < json_array_size(requests); i++)
        g_string_append_printf(out, "  expect((await answer%zu_%zu).status()).toBeLessThan(400);\n",
                               number, i + 1);
    append_check(out, "expect.poll(() => placeOf(page.url())).toMatch(like(",
                 json_get_filled(checks, "url"), "))");
    append_check(out, "expect.poll(() => page.url()).toContain(",
                 json_get_filled(args, "expectUrl"), ")");
    append_check(out, "expect(page.getByText(", json_get_filled(checks, "text"), shown);
    append_check(out, "expect(page.getByText(", json_get_filled(args, "expectText"), shown);
    append_check(out, "expect(page.locator(", json_get_filled(args, "expectSelector"), shown);
    return true;
}

static void append_values(GString *out, const json_t *parameters)
{
    g_string_append(out, "const values = {\n");
    const char *name;
    json_t *value;
    json_object_foreach ((json_t *)parameters, name, value) {
        append_literal(g_string_append(out, "  "), name, strlen(name));
        g_string_append(out, ": ");
        if (json_is_string(value))
            append_literal(out, json_string_value(value), json_string_length(value));
        else
            append_variable(out, name);
        g_string_append(out, ",\n");
    }
    g_string_append(out, "};\n\n");
}

char *flow_export(const char *name, const json_t *flow, GError **error)
{
    g_autoptr(GString) out =
        g_string_new("// Made by `bh flow export`. For a site that needs a login, set storageState "
                     "to a file of `bh context save`.\n"
                     "import { expect, test } from '@playwright/test';\n\n");
    g_autoptr(GString) prelude = g_string_new(asset_text("src/flow/export_prelude.js"));
    g_string_replace(prelude, "\nexport ", "\n", 0);
    g_string_append_printf(out, "%s\n", prelude->str);
    append_values(out, json_object_get(flow, "parameters"));
    append_literal(g_string_append(out, "test("), name, strlen(name));
    g_string_append(out, ", async ({ page }) => {\n");
    const json_t *steps = json_object_get(flow, "steps");
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *dialog =
            is_dialog(json_array_get(steps, i + 1)) ? json_array_get(steps, i + 1) : NULL;
        if (!append_step(out, json_array_get(steps, i), dialog, i + 1)) {
            error_set(error, E_BAD_ARG,
                      "step %zu has no form in a Playwright test; take it out of the flow's file, "
                      "or record the flow without it",
                      i + 1);
            return NULL;
        }
        i += dialog != NULL;
    }
    /* The flow was redacted when it was saved, but a secret may have been stored since. */
    g_string_append(out, "});\n");
    return scrub_text(out->str) ?: g_strdup(out->str);
}
