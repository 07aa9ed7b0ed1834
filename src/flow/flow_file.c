#include "flow/flow_file.h"

#include "base/names.h"
#include "base/text_file.h"
#include "dispatch/registry.h"
#include "os/file.h"
#include "page/input/action_kinds.h"
#include "policy/redact.h"

char *flow_path(const Settings *settings, const char *name, const char *extension, GError **error)
{
    return names_check_own(name, "flow", error)
               ? g_strdup_printf("%s/flows/%s.%s", settings->state_dir, name, extension)
               : NULL;
}

const Tool *flow_step_tool(const json_t *step)
{
    static const char *const tools[] = {"navigate", "act", "wait", "upload", "download", NULL};
    g_autofree char *name = g_strconcat("browser_", json_get_text(step, "tool"), NULL);
    return g_strv_contains(tools, json_get_text(step, "tool")) ? tool_find(name, NULL) : NULL;
}

static bool check_keys(json_t *object, const char *const *known, GError **error)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value)
        if (!g_strv_contains(known, key))
            return error_set(error, E_BAD_ARG,
                             "%.40s is no member of the format; see docs/guide/flows.md", key);
    return true;
}

static bool check_step(json_t *step, GError **error)
{
    const Tool *tool = flow_step_tool(step);
    json_t *target = json_object_get(step, "target");
    if (!tool)
        return error_set(error, E_BAD_ARG,
                         "its tool must be navigate, act, wait, upload or download");
    if (!check_keys(step, (const char *const[]){"tool", "args", "target", "checks", NULL}, error) ||
        !check_keys(target, (const char *const[]){"role", "name", "context", "within", NULL},
                    error) ||
        !check_keys(json_object_get(step, "checks"),
                    (const char *const[]){"requests", "url", "text", NULL}, error))
        return false;
    /* Earlier releases recorded a drag's `mode`, which had no effect. */
    if (json_member_is(step, "tool", "act"))
        json_object_del(json_object_get(step, "args"), "mode");
    json_auto_t *args = tool_validate(tool, json_object_get(step, "args"), error);
    if (!args)
        return false;
    if (json_object_get(args, "batch") || json_object_get(args, "ref") ||
        json_object_get(args, "targetId"))
        return error_set(error, E_BAD_ARG, "a step cannot have batch, ref or targetId; remove it");
    if (target && (!tool_param(tool, "ref") ||
                   (!*json_get_text(target, "role") && !*json_get_text(target, "name"))))
        return error_set(error, E_BAD_ARG,
                         "its target needs a role or a name, and a tool that acts");
    if (target)
        json_object_set_new(args, "ref", json_string("e1"));
    return !json_member_is(step, "tool", "act") || action_kind_check(args, error);
}

/* The name in {{ Name }}, which ends at `close`. */
static char *name_between(const char *open, const char *close)
{
    return g_strstrip(g_strndup(open + 2, close - open - 2));
}

/* Either of these would be sent to the site as it stands. */
static bool check_texts(const json_t *step, const json_t *parameters, GError **error)
{
    json_auto_t *used =
        json_pack("[O*,O*]", json_object_get(step, "args"), json_object_get(step, "target"));
    g_autofree char *text = json_to_text(used);
    for (const char *open, *close = text;
         (open = strstr(close, "{{")) && (close = strstr(open, "}}"));) {
        g_autofree char *name = name_between(open, close);
        if (!json_object_get(parameters, name) && !strchr(name, '"'))
            return error_set(error, E_BAD_ARG,
                             "{{%.60s}} is no parameter; correct it, or add it to parameters",
                             name);
    }
    return !redact_is_marked(json_get_text(json_object_get(step, "args"), "url")) ||
           error_set(
               error, E_BAD_ARG,
               "its url lost a secret when the flow was saved; put a {{parameter}} in that place");
}

static bool check_flow(json_t *flow, GError **error)
{
    json_t *steps = json_object_get(flow, "steps"), *value;
    if (json_get_int(flow, "version", 0) != FLOW_VERSION)
        return error_set(error, E_BAD_ARG, "its version is not %d; use the bh that wrote it",
                         FLOW_VERSION);
    if (!json_array_size(steps) || !json_is_object(json_object_get(flow, "parameters")))
        return error_set(error, E_BAD_ARG, "it needs a list of steps and an object of parameters");
    const char *name;
    json_object_foreach (json_object_get(flow, "parameters"), name, value)
        if (!json_is_string(value) && !json_is_null(value))
            return error_set(error, E_BAD_ARG, "parameter %.40s must be a string, or null", name);
    for (size_t i = 0; i < json_array_size(steps); i++) {
        if (!check_step(json_array_get(steps, i), error) ||
            !check_texts(json_array_get(steps, i), json_object_get(flow, "parameters"), error)) {
            g_prefix_error(error, "step %zu: ", i + 1);
            return false;
        }
    }
    return true;
}

json_t *flow_read(const Settings *settings, const char *name, GError **error)
{
    g_autofree char *path = flow_path(settings, name, "json", error);
    if (path && !g_file_test(path, G_FILE_TEST_EXISTS)) {
        error_set(error, E_BAD_ARG,
                  "there is no flow %s; action flows, or `bh flow list`, names them", name);
        return NULL;
    }
    g_autofree char *text = path ? text_file_read(path, NULL, error) : NULL;
    if (!text)
        return NULL;
    json_error_t mistake;
    json_auto_t *flow = json_loads(text, JSON_REJECT_DUPLICATES, &mistake);
    if (flow
            ? check_flow(flow, error)
            : error_set(error, E_BAD_ARG, "it is not JSON at line %d; mend it there", mistake.line))
        return json_incref(flow);
    g_prefix_error(error, "%s: ", path);
    return NULL;
}

bool flow_write(const char *path, const json_t *flow, GError **error)
{
    g_autofree char *dir = g_path_get_dirname(path);
    file_make_folder(dir);
    size_t size = json_dumpb(flow, NULL, 0, JSON_INDENT(2));
    g_autofree char *text = g_malloc(size + 1);
    json_dumpb(flow, text, size, JSON_INDENT(2));
    text[size] = '\n';
    return file_save(path, text, (gssize)size + 1, SAVE_WHOLE, error);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *flow_list(const Settings *settings)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *path = g_build_filename(settings->state_dir, "flows", NULL);
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
    for (const char *file; dir && (file = g_dir_read_name(dir));)
        if (g_str_has_suffix(file, ".json") && g_utf8_validate(file, -1, NULL))
            g_ptr_array_add(names, g_strndup(file, strlen(file) - strlen(".json")));
    g_ptr_array_sort(names, by_name);
    return names;
}

static json_t *fill_text(const char *text, const json_t *values, bool address)
{
    g_autoptr(GString) out = g_string_new(NULL);
    for (const char *open, *close; (open = strstr(text, "{{")) && (close = strstr(open, "}}"));
         text = close + 2) {
        g_autofree char *name = name_between(open, close);
        const char *value = json_get_string(values, name);
        g_string_append_len(out, text, (value ? open : close + 2) - text);
        if (value && address && out->len)
            g_string_append_uri_escaped(out, value, NULL, FALSE);
        else if (value)
            g_string_append(out, value);
    }
    return json_string(g_string_append(out, text)->str);
}

static json_t *fill(const json_t *json, const json_t *values, bool address)
{
    if (json_is_string(json))
        return fill_text(json_string_value(json), values, address);
    json_t *copy = json_copy((json_t *)json), *member;
    const char *key;
    json_object_foreach ((json_t *)json, key, member)
        json_object_set_new(copy, key, fill(member, values, g_str_equal(key, "url")));
    size_t i;
    json_array_foreach (json, i, member)
        json_array_set_new(copy, i, fill(member, values, false));
    return copy;
}

json_t *flow_fill_in(const json_t *step, const json_t *values)
{
    return fill(step, values, false);
}
