#include "page/source/style_source.h"

enum { MOST_RULES = 10 };

typedef struct {
    Page *page;
    CdpSession session;
    Places *places;
    Deadline deadline;
    const char *property;
    json_t *sheets; /* their headers by id; the event worker's until the domain is off */
    json_t *important, *normal;
    bool inherited;
} Reading;

static void on_event(G_GNUC_UNUSED CdpSession session, const char *method, json_t *params,
                     void *sheets)
{
    const json_t *header = json_object_get(params, "header");
    if (g_str_equal(method, "CSS.styleSheetAdded"))
        json_object_set_new(sheets, json_get_text(header, "styleSheetId"), json_deep_copy(header));
}

/* A development server puts each style sheet into a <style>; Vite's names the file there. */
static char *file_of_owner(const Reading *reading, const json_t *header)
{
    json_auto_t *owner =
        cdp_call(reading->session, "DOM.describeNode",
                 json_pack("{s:i}", "backendNodeId", json_get_int(header, "ownerNode", 0)),
                 reading->deadline, NULL);
    const json_t *attributes = json_object_get(json_object_get(owner, "node"), "attributes");
    for (size_t i = 0; i < json_array_size(attributes); i += 2)
        if (g_strcmp0(json_string_value(json_array_get(attributes, i)), "data-vite-dev-id") == 0)
            return g_strdup(json_string_value(json_array_get(attributes, i + 1)));
    return NULL;
}

static char *place_of(const Reading *reading, const json_t *style, const json_t *declaration)
{
    const json_t *header = json_object_get(reading->sheets, json_get_text(style, "styleSheetId")),
                 *range = json_object_get(declaration, "range");
    if (!header)
        return g_strdup(json_get_string(style, "styleSheetId") ? "its style attribute"
                                                               : "the browser's own");
    int line = json_get_int(range, "startLine", 0), column = json_get_int(range, "startColumn", 0);
    const char *map = json_get_text(header, "sourceMapURL");
    g_autofree char *file = file_of_owner(reading, header), *here = page_url(reading->page);
    const char *url = file ?: json_get_filled(header, "sourceURL");
    if (!url && !*map)
        return g_strdup("a style sheet that a script made");
    /* With no map, a block of a component's file has only lines of its own. */
    if (file && !*map && strchr(file, '?'))
        return g_strdup_printf("%.*s, line %u of its style block", (int)strcspn(file, "?"), file,
                               line + 1U);
    if (!*map && line < G_MAXINT / 2) {
        column += line ? 0 : json_get_int(header, "startColumn", 0) % (G_MAXINT / 2);
        line += json_get_int(header, "startLine", 0) % (G_MAXINT / 2);
    }
    return places_in_file(reading->places, url ?: here, map, line, column);
}

/* By its own name, as a shorthand of it, or as one of the longhands that it stands for. */
static bool sets(const json_t *declaration, const char *property)
{
    const json_t *longhands = json_object_get(declaration, "longhandProperties");
    for (size_t i = 0; i < json_array_size(longhands); i++)
        if (json_member_is(json_array_get(longhands, i), "name", property))
            return true;
    const char *name = json_get_text(declaration, "name");
    return g_str_has_prefix(name, property) &&
           (!name[strlen(property)] ||
            (name[strlen(property)] == '-' && !g_str_equal(property, "color")));
}

static void add_style(Reading *reading, const json_t *style, const char *selector)
{
    const json_t *declarations = json_object_get(style, "cssProperties");
    bool is_written = json_object_get(style, "range");
    for (size_t i = json_array_size(declarations);
         i-- > 0 &&
         json_array_size(reading->important) + json_array_size(reading->normal) < MOST_RULES;) {
        const json_t *one = json_array_get(declarations, i);
        /* After those that were written come the longhands that they give, with no range. */
        if (!sets(one, reading->property) || (is_written && !json_object_get(one, "range")) ||
            json_get_bool(one, "disabled", false))
            continue;
        bool valid = json_get_bool(one, "parsedOk", true);
        g_autofree char *place = place_of(reading, style, one);
        json_array_append_new(
            valid && json_get_bool(one, "important", false) ? reading->important : reading->normal,
            json_pack("{s:s,s:s++,s:o,s:b,s:b}", "selector", selector, "declaration",
                      json_get_text(one, "name"), ": ", json_get_text(one, "value"), "place",
                      json_text(place), "inherited", reading->inherited, "valid", valid));
    }
}

/* DevTools lists the rules weakest first. */
static void add_styles(Reading *reading, const json_t *styles)
{
    add_style(reading, json_object_get(styles, "inlineStyle"), "[style]");
    const json_t *matches = json_object_get(styles, "matchedCSSRules");
    for (size_t i = json_array_size(matches); i-- > 0;) {
        const json_t *rule = json_object_get(json_array_get(matches, i), "rule");
        const char *media =
            json_get_string(json_array_get(json_object_get(rule, "media"), 0), "text");
        g_autofree char *selector =
            g_strconcat(json_get_text(json_object_get(rule, "selectorList"), "text"),
                        media ? " @media " : NULL, media, NULL);
        add_style(reading, json_object_get(rule, "style"), selector);
    }
}

static json_t *ask_about(const Reading *reading, const char *method, const json_t *node,
                         GError **error)
{
    return cdp_call(reading->session, method,
                    json_pack("{s:i}", "nodeId", json_get_int(node, "nodeId", 0)),
                    reading->deadline, error);
}

static const char *value_in(const json_t *computed, const char *property)
{
    size_t i;
    json_t *one;
    json_array_foreach (json_object_get(computed, "computedStyle"), i, one)
        if (json_member_is(one, "name", property))
            return json_get_string(one, "value");
    return NULL;
}

json_t *style_source_read(Page *page, const Target *target, const char *property, Places *places,
                          Deadline deadline, GError **error)
{
    g_autofree char *object =
        document_object(page, target->document, target->binding.id, deadline, error);
    if (!object)
        return NULL;
    CdpSession session = target->document->session;
    json_auto_t *sheets = json_object();
    json_auto_t *important = json_array();
    json_auto_t *normal = json_array();
    Reading reading = {page, session, places, deadline, property, sheets, important, normal};
    cdp_listen(session, on_event, sheets);
    cdp_send(session, "DOM.getDocument", json_pack("{s:i}", "depth", 0));
    json_auto_t *node = cdp_do(session, "CSS.enable", NULL, deadline, error)
                            ? cdp_call(session, "DOM.requestNode",
                                       json_pack("{s:s}", "objectId", object), deadline, error)
                            : NULL;
    json_auto_t *styles =
        node ? ask_about(&reading, "CSS.getMatchedStylesForNode", node, error) : NULL;
    json_auto_t *computed =
        styles ? ask_about(&reading, "CSS.getComputedStyleForNode", node, error) : NULL;
    cdp_send(session, "CSS.disable", NULL);
    cdp_send(session, "DOM.disable", NULL);
    (void)cdp_sync(session.cdp, deadline, NULL);
    cdp_unlisten(session, sheets);
    if (!computed)
        return NULL;

    add_styles(&reading, styles);
    const json_t *ancestors = json_object_get(styles, "inherited");
    reading.inherited = true;
    for (size_t i = 0;
         i < json_array_size(ancestors) && !json_array_size(important) && !json_array_size(normal);
         i++)
        add_styles(&reading, json_array_get(ancestors, i));
    json_array_extend(important, normal);
    return json_pack("{s:s,s:s*,s:O}", "property", property, "computed",
                     value_in(computed, property), "rules", important);
}
