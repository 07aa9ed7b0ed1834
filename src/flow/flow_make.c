#include "flow/flow_make.h"

#include "base/text.h"
#include "flow/flow_file.h"
#include "page/input/action_kinds.h"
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
    size_t opened = 0, acted = 0, sent = G_MAXSIZE, i;
    const json_t *step;
    json_array_foreach (recorded, i, step) {
        if (opens_page(step))
            opened = i;
        else if (json_array_size(effect(step, "requests")))
            sent = opened;
        if (!json_member_is(step, "tool", "navigate") && !json_member_is(step, "tool", "wait"))
            acted = opened;
    }
    /* A look at the result afterwards is no job of its own; a later job that sends nothing is. */
    bool only_looked = true;
    for (i = acted; sent != G_MAXSIZE && i < json_array_size(recorded); i++)
        only_looked &= action_kind_has(json_object_get(json_array_get(recorded, i), "args"),
                                       ACTION_ONLY_ENTERS) ||
                       !json_member_is(json_array_get(recorded, i), "tool", "act");
    return sent != G_MAXSIZE && only_looked ? sent : acted;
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
    g_autofree char *place = url_place(url);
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
        json_auto_t *check = json_format("%s %s", json_get_text(request, "method"), pattern);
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
static json_t *add_parameter(json_t *flow, const char *label, const char *type, json_t *value)
{
    json_t *parameters = json_object_get(flow, "parameters");
    g_autofree char *spaced = g_strdelimit(g_strdup(label), "{}=*:", ' '),
                    *base = text_collapse(spaced);
    if (g_str_has_suffix(base, "："))
        base[strlen(base) - strlen("：")] = '\0';
    g_autofree char *name = g_strdup(*base ? base : "text");
    for (int n = 2; json_object_get(parameters, name); n++) {
        g_free(name);
        name = g_strdup_printf("%s %d", base, n);
    }
    /* What redaction would alter is better not kept at all, and so must be given. */
    g_autofree char *redacted = redact_text(json_string_value(value) ?: "");
    json_object_set(parameters, name,
                    g_strcmp0(redacted, json_string_value(value)) ? json_null() : value);
    if (type)
        json_object_set_new(json_object_get(flow, "types"), name, json_string(type));
    return json_format("{{%s}}", name);
}

/* A token in an address is not kept, so it becomes a parameter. */
static void lift_tokens(json_t *args, json_t *flow)
{
    g_autofree char *redacted = redact_text(json_get_text(args, "url"));
    g_auto(GStrv) pieces = g_strsplit(redacted, "=%5Bredacted%5D", -1);
    g_autoptr(GString) url = g_string_new(NULL);
    for (char **piece = pieces; *piece && piece[1]; piece++) {
        const char *name = *piece + strlen(*piece);
        while (name > *piece && !strchr("?&#;", name[-1]))
            name--;
        json_auto_t *place = add_parameter(flow, name, NULL, json_null());
        g_string_append_printf(url, "%s=%s%s", *piece, json_string_value(place),
                               piece[2] ? "" : piece[1]);
    }
    if (url->len)
        json_object_set_new(args, "url", json_string(url->str));
}

/* `seen` is what was recorded of the element, and `target` what the step will find it by. */
static void lift_values(json_t *args, const json_t *seen, json_t *target, json_t *flow)
{
    const char *label = json_get_string(seen, "name") ?: json_get_string(seen, "context") ?: "text";
    json_t *text = json_object_get(args, "text");
    if (action_kind_has(args, ACTION_TEXT_IS_DATA) &&
        (json_is_null(text) || json_string_length(text)))
        json_object_set_new(args, "text",
                            add_parameter(flow, label,
                                          json_member_is(args, "action", "fill")
                                              ? json_get_string(seen, "type")
                                              : NULL,
                                          text));
    if (json_object_get(args, "username") && json_object_get(args, "text"))
        json_object_set_new(args, "text", add_parameter(flow, "Password", NULL, json_null()));
    if (json_object_get(args, "promptText"))
        json_object_set_new(args, "promptText",
                            add_parameter(flow, "text", NULL, json_object_get(args, "promptText")));
    json_t *list = json_object_get(args, "values") ?: json_object_get(args, "paths");
    if (json_array_size(list) == 1)
        json_array_set_new(list, 0, add_parameter(flow, label, NULL, json_array_get(list, 0)));

    bool clicks = json_member_is(args, "action", "click") && json_object_size(args) == 1;
    bool checks = json_member_is(args, "action", "check");
    /* A box or a choice that follows an earlier value is that value's already. */
    if (!json_get_string(target, "name") || strstr(json_get_text(target, "name"), "{{") ||
        json_object_get(target, "within"))
        return;
    if (json_object_get(seen, "checked") &&
        (clicks || checks || json_member_is(args, "action", "uncheck"))) {
        json_auto_t *state = json_string((clicks ? !json_get_bool(seen, "checked", false)
                                                 : checks && !json_member_is(args, "checked", "no"))
                                             ? "yes"
                                             : "no");
        json_object_update_new(args, json_pack("{s:s,s:o}", "action", "check", "checked",
                                               add_parameter(flow, label, "checkbox", state)));
    } else if (json_object_get(seen, "choiceOf") && (clicks || checks)) {
        json_object_set_new(target, "name",
                            add_parameter(flow, json_get_filled(seen, "choiceOf") ?: "Choice", NULL,
                                          json_object_get(seen, "name")));
        json_object_del(target, "context");
    }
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
        json_object_set_new(target, "name", json_format("{{%s}}", name));
    else if (near)
        json_object_set_new(target, "within", json_format("{{%s}}", near));
}

static json_t *make_step(const json_t *recorded, json_t *flow)
{
    json_t *parameters = json_object_get(flow, "parameters");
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
    for (const char *const *key =
             (const char *const[]){"name", "role", "selector", "within", "nth", NULL};
         described && *key; key++)
        json_object_del(args, *key);
    for (const char *const *key = (const char *const[]){"type", "checked", "choiceOf", NULL}; *key;
         key++)
        json_object_del(target, *key);
    if (target)
        follow_values(target, parameters);
    const char *expected = json_get_string(args, "expectText");
    if (expected && parameter_in(parameters, expected, false)) {
        g_autofree char *words = lasting_words(expected, parameters);
        json_object_set_new(args, "expectText", json_string(words ?: ""));
    }
    json_auto_t *seen = json_deep_copy(json_object_get(recorded, "target"));
    /* A link that sends something, or leads somewhere, is a command; its neighbour is another. */
    if (!g_regex_match_simple("^(option|radio|menuitemradio)$", json_get_text(seen, "role"), 0,
                              0) &&
        (effect(recorded, "url") || json_array_size(effect(recorded, "requests"))))
        json_object_del(seen, "choiceOf");
    lift_values(args, seen, described ? target : NULL, flow);
    lift_tokens(args, flow);
    return json_pack("{s:s,s:o,s:O*,s:o*}", "tool", json_get_text(recorded, "tool"), "args", args,
                     "target", described ? target : NULL, "checks",
                     checks_of(recorded, parameters));
}

/* A parameter stands where a token stood, which redaction would take for the token. */
static json_t *without_secrets(json_t *flow)
{
    json_t *clean = redact_json(flow), *step;
    size_t i;
    json_array_foreach (json_object_get(flow, "steps"), i, step) {
        json_t *url = json_object_get(json_object_get(step, "args"), "url");
        if (json_is_string(url) && strstr(json_string_value(url), "={{") &&
            !redact_is_marked(json_string_value(url)))
            json_object_set(
                json_object_get(json_array_get(json_object_get(clean, "steps"), i), "args"), "url",
                url);
    }
    return clean;
}

json_t *flow_make(const json_t *recorded, size_t first, GError **error)
{
    json_auto_t *flow =
        json_pack("{s:i,s:{},s:{},s:[]}", "version", FLOW_VERSION, "parameters", "types", "steps");
    json_t *steps = json_object_get(flow, "steps");
    const json_t *start = json_array_get(recorded, first);
    if (!opens_page(start) && json_get_string(start, "page")) {
        json_t *args = json_pack("{s:s}", "url", json_get_string(start, "page"));
        lift_tokens(args, flow);
        json_array_append_new(steps, json_pack("{s:s,s:o}", "tool", "navigate", "args", args));
    }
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
        json_array_append_new(steps, make_step(step, flow));
    }
    if (!json_object_size(json_object_get(flow, "types")))
        json_object_del(flow, "types");
    return without_secrets(flow);
}
