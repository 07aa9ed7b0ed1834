#include "tools/browser/extract_source.h"

#include "base/text.h"
#include "page/source/element_source.h"
#include "page/source/style_source.h"

enum { PLACE_CHARS = 300 };

static void append_code(GString *out, const json_t *source)
{
    const json_t *listeners = json_object_get(source, "listeners"), *listener;
    if (json_get_string(source, "component"))
        text_quote_cut(g_string_append(out, "\ncomponent "), json_get_text(source, "component"),
                       80);
    if (json_get_string(source, "place"))
        text_quote_cut(g_string_append(out, "\nwritten at "), json_get_text(source, "place"),
                       PLACE_CHARS);
    else
        g_string_append(out, "\n(only a development build of React, Vue or Svelte says where an "
                             "element was written)");
    size_t i;
    json_array_foreach (listeners, i, listener) {
        text_quote_cut(g_string_append(out, "\non "), json_get_text(listener, "type"), 40);
        g_string_append_printf(out, " %s", json_get_text(listener, "place"));
        if (json_get_int(listener, "levels", 0))
            g_string_append_printf(out, " (%d up)", json_get_int(listener, "levels", 0));
    }
    g_string_append(out, json_array_size(listeners) ? "" : "\nno listener outside libraries");
}

static void append_style(GString *out, const json_t *style)
{
    const json_t *rules = json_object_get(style, "rules"), *rule;
    text_quote_cut(g_string_append_c(out, '\n'), json_get_text(style, "property"), 60);
    if (json_get_string(style, "computed"))
        text_quote_cut(g_string_append(out, " is "), json_get_text(style, "computed"), 200);
    g_string_append(out,
                    json_array_size(rules) ? "; its rules, strongest first:" : "; no rule sets it");
    size_t i;
    json_array_foreach (rules, i, rule) {
        text_quote_cut(g_string_append(out, "\n  "), json_get_text(rule, "selector"), 120);
        text_quote_cut(g_string_append_c(out, ' '), json_get_text(rule, "declaration"), 200);
        text_quote_cut(g_string_append(out, " at "), json_get_text(rule, "place"), PLACE_CHARS);
        g_string_append(out, !json_get_bool(rule, "valid", true)       ? " (not valid, so ignored)"
                             : json_get_bool(rule, "inherited", false) ? " (an ancestor's)"
                                                                       : "");
    }
}

bool extract_source(Call *call, GError **error)
{
    TargetQuery query = target_query_to_look(call->args);
    if (!target_is_given(query))
        return error_set(error, E_BAD_ARG, "mode source needs ref or selector; add one");
    g_autoptr(Target) target = target_resolve(
        call->page, query, deadline_within(call->deadline, call->settings->action_timeout_ms),
        call->deadline, error);
    g_autoptr(Places) places = places_new(call->page, call->deadline);
    json_auto_t *source =
        target ? element_source_read(call->page, target, places, call->deadline, error) : NULL;
    const char *property = json_get_filled(call->args, "property");
    json_auto_t *style = source && property ? style_source_read(call->page, target, property,
                                                                places, call->deadline, error)
                                            : NULL;
    if (!source || (property && !style))
        return false;
    g_string_append(call->text, target->label);
    append_code(call->text, source);
    if (style)
        append_style(call->text, style);
    json_object_update(call->value, source);
    json_object_set(call->value, "style", style);
    return true;
}
