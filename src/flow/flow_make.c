#include "flow/flow_make.h"

#include "base/text.h"
#include "flow/flow_file.h"
#include "page/input/landmark.h"
#include "policy/redact.h"
#include "policy/url.h"

enum { SHORTEST_CLUE = 3, SHORTEST_TEXT = 4 };

static bool opens_page(const json_t *step)
{
    const json_t *args = json_object_get(step, "args");
    return json_member_is(step, "tool", "navigate") &&
           g_str_equal(json_get_string(args, "action") ?: "open", "open");
}

static const json_t *effect(const json_t *step, const char *kind)
{
    return json_object_get(json_object_get(step, "effects"), kind);
}

size_t flow_guess_start(const json_t *recorded)
{
    size_t start = 0, candidate = 0, i;
    const json_t *step;
    json_array_foreach (recorded, i, step) {
        if (opens_page(step))
            candidate = i;
        else if (json_member_is(step, "tool", "act"))
            start = candidate;
        if (!opens_page(step) && json_array_size(effect(step, "requests")))
            break;
    }
    return start;
}

char *flow_place_of(const char *url)
{
    const char *host = strstr(url, "://");
    const char *path = host ? host + 3 + strcspn(host + 3, "/?#") : url;
    const char *route = strstr(path, "#/") ?: "";
    return g_strdup_printf("%.*s%.*s", (int)strcspn(path, "?#;"), path, (int)strcspn(route, "?"),
                           route);
}

/* The parameter whose recorded value is `text`, or else the longest that stands in it. */
static const char *parameter_in(json_t *parameters, const char *text, bool whole)
{
    const char *best = NULL, *name;
    json_t *value;
    json_object_foreach (parameters, name, value) {
        const char *typed = json_string_value(value) ?: "";
        bool found =
            *typed && (g_str_equal(typed, text) || (!whole && strlen(typed) >= SHORTEST_CLUE &&
                                                    landmark_holds_words(text, typed)));
        if (found && (!best || strlen(typed) >= strlen(json_get_text(parameters, best))))
            best = name;
    }
    return best;
}

/* Ids, and what was typed, will be others next time. */
static char *pattern_of(const char *url, json_t *parameters)
{
    g_autofree char *place = flow_place_of(url);
    g_auto(GStrv) parts = g_strsplit(place, "/", -1);
    for (char **part = parts; *part; part++) {
        g_autofree char *plain = g_uri_unescape_string(*part, NULL);
        if (strpbrk(*part, "0123456789") || (plain && parameter_in(parameters, plain, false))) {
            g_free(*part);
            *part = g_strdup("*");
        }
    }
    return g_strjoinv("/", parts);
}

/* The longest stretch of `text` with no number and nothing that was typed. */
static char *lasting_words(const char *text, json_t *parameters)
{
    g_autoptr(GString) marked = g_string_new(text);
    const char *name;
    json_t *value;
    json_object_foreach (parameters, name, value)
        if (landmark_holds_words(text, json_string_value(value) ?: ""))
            g_string_replace(marked, json_string_value(value), "0", 0);
    g_auto(GStrv) words = g_strsplit(marked->str, " ", -1);
    g_autoptr(GString) best = g_string_new(NULL), run = g_string_new(NULL);
    for (char **word = words; *word; word++) {
        size_t plain = strcspn(*word, "0123456789");
        /* Chinese has no blanks, so there the start of a word counts; an id's letters do not. */
        if (plain && (!(*word)[plain] || (guchar)(*word)[plain - 1] > 127))
            g_string_append_printf(run, "%s%.*s", run->len ? " " : "", (int)plain, *word);
        if (run->len > best->len)
            g_string_assign(best, run->str);
        if ((*word)[plain])
            g_string_truncate(run, 0);
    }
    return best->len >= SHORTEST_TEXT && !strstr(best->str, "…") ? g_strdup(best->str) : NULL;
}

/* Where the page wrote to its own origin, what it sent to others is likely to be analytics. */
static json_t *request_checks(const json_t *step, json_t *parameters)
{
    g_autofree char *home = url_origin(json_get_text(step, "page"));
    json_auto_t *own = json_array();
    json_auto_t *all = json_array();
    size_t i;
    json_t *request;
    json_array_foreach (effect(step, "requests"), i, request) {
        if (json_get_int(request, "status", 0) >= 400 ||
            json_member_is(request, "resourceType", "Ping"))
            continue;
        g_autofree char *origin = url_origin(json_get_text(request, "url")),
                        *pattern = pattern_of(json_get_text(request, "url"), parameters);
        json_auto_t *check = json_sprintf("%s %s", json_get_text(request, "method"), pattern);
        json_array_append(all, check);
        if (g_strcmp0(origin, home) == 0)
            json_array_append(own, check);
    }
    return json_array_size(all) ? json_incref(json_array_size(own) ? own : all) : NULL;
}

static json_t *checks_of(const json_t *step, json_t *parameters)
{
    const char *url = json_string_value(effect(step, "url"));
    g_autofree char *pattern = url && url_is_web(url) ? pattern_of(url, parameters) : NULL;
    g_autofree char *words = NULL;
    json_t *requests = opens_page(step) ? NULL : request_checks(step, parameters);
    for (size_t i = 0; requests && !words && i < json_array_size(effect(step, "texts")); i++)
        words = lasting_words(json_string_value(json_array_get(effect(step, "texts"), i)) ?: "",
                              parameters);
    json_auto_t *checks =
        json_pack("{s:o*,s:s*,s:s*}", "requests", requests, "url", pattern, "text", words);
    return json_object_size(checks) ? json_incref(checks) : NULL;
}

/* Returns {{name}} for a new parameter, called after the field. */
static json_t *add_parameter(json_t *parameters, const json_t *target, json_t *value)
{
    const char *label = json_get_string(target, "name") ?: json_get_string(target, "context") ?: "text";
    g_autofree char *spaced = g_strdelimit(g_strdup(label), "{}=*:", ' '),
                    *base = text_collapse(spaced);
    if (g_str_has_suffix(base, "："))
        base[strlen(base) - strlen("：")] = '\0';
    g_autofree char *name = g_strdup(*base ? base : "text");
    for (int n = 2; json_object_get(parameters, name); n++) {
        g_free(name);
        name = g_strdup_printf("%s %d", base, n);
    }
    json_object_set(parameters, name, value);
    return json_sprintf("{{%s}}", name);
}

static void lift_values(json_t *args, const json_t *target, json_t *parameters)
{
    bool types = json_member_is(args, "action", "fill") || json_member_is(args, "action", "type");
    json_t *text = json_object_get(args, "text");
    if (types && (json_is_null(text) || json_string_length(text)))
        json_object_set_new(args, "text", add_parameter(parameters, target, text));
    if (json_object_get(args, "promptText"))
        json_object_set_new(args, "promptText",
                            add_parameter(parameters, NULL, json_object_get(args, "promptText")));
    json_t *list = json_object_get(args, "values") ?: json_object_get(args, "paths");
    if (json_array_size(list) == 1)
        json_array_set_new(list, 0, add_parameter(parameters, target, json_array_get(list, 0)));
}

/* The suggestion or the row that an earlier value brought up is that of the next run's value. */
static void follow_values(json_t *target, json_t *parameters)
{
    if (g_str_has_suffix(json_get_text(target, "role"), "box") ||
        json_member_is(target, "role", "spinbutton"))
        return;
    const char *name = json_member_is(target, "role", "button")
                           ? NULL
                           : parameter_in(parameters, json_get_text(target, "name"), true);
    const char *near = parameter_in(parameters, json_get_text(target, "context"), false);
    if (name || near)
        json_object_del(target, "context");
    if (name)
        json_object_set_new(target, "name", json_sprintf("{{%s}}", name));
    else if (near)
        json_object_set_new(target, "within", json_sprintf("{{%s}}", near));
}

static json_t *make_step(const json_t *recorded, json_t *parameters)
{
    json_t *args = json_deep_copy(json_object_get(recorded, "args"));
    json_auto_t *target = json_deep_copy(json_object_get(recorded, "target"));
    /* A selector is kept only for what has no name to be known by. */
    bool described =
        target && (json_object_get(target, "name") || !json_object_get(args, "selector")) &&
        !(json_member_is(recorded, "tool", "upload") && json_object_get(args, "selector"));
    for (const char *const *key =
             (const char *const[]){"targetId", "newTab", "ref", "x", "y", NULL};
         *key; key++)
        json_object_del(args, *key);
    for (const char *const *key = (const char *const[]){"name", "role", "selector", NULL};
         described && *key; key++)
        json_object_del(args, *key);
    if (target)
        follow_values(target, parameters);
    const char *expected = json_get_string(args, "expectText");
    if (expected && parameter_in(parameters, expected, false)) {
        g_autofree char *words = lasting_words(expected, parameters);
        json_object_set_new(args, "expectText", json_string(words ?: ""));
    }
    lift_values(args, json_object_get(recorded, "target"), parameters);
    return json_pack("{s:s,s:o,s:O*,s:o*}", "tool", json_get_text(recorded, "tool"), "args", args,
                     "target", described ? target : NULL, "checks",
                     checks_of(recorded, parameters));
}

json_t *flow_make(const json_t *recorded, size_t first, GError **error)
{
    json_auto_t *flow =
        json_pack("{s:i,s:{},s:[]}", "version", FLOW_VERSION, "parameters", "steps");
    json_t *steps = json_object_get(flow, "steps");
    const json_t *start = json_array_get(recorded, first);
    if (!opens_page(start) && json_get_string(start, "page"))
        json_array_append_new(steps, json_pack("{s:s,s:{s:s}}", "tool", "navigate", "args", "url",
                                               json_get_string(start, "page")));
    for (size_t i = first; i < json_array_size(recorded); i++) {
        const json_t *step = json_array_get(recorded, i);
        bool switched =
            i > first && !opens_page(step) &&
            !json_member_is(json_array_get(recorded, i - 1), "tab", json_get_text(step, "tab"));
        const char *problem =
            switched
                ? "it was in another tab, and a flow stays in one; open that page by its address"
                : json_get_string(step, "problem");
        if (problem) {
            error_set(error, E_BAD_ARG,
                      "step %zu cannot be replayed, as %s, or save from a later step", i + 1,
                      problem);
            return NULL;
        }
        json_array_append_new(steps, make_step(step, json_object_get(flow, "parameters")));
    }
    return redact_json(flow);
}
