#include "page/source/element_source.h"

#include "base/assets.h"
#include "page/node_inspection.h"

enum { MOST_LISTENERS = 12, MOST_LEVELS = 8 };

typedef struct {
    CdpSession session;
    Places *places;
    Deadline deadline;
    json_t *listeners;
} Reading;

static const char *object_of(const json_t *holder, const char *member)
{
    return json_get_string(json_object_get(holder, member), "objectId");
}

static json_t *call_on(const Reading *reading, const char *object, const char *function)
{
    return cdp_call(reading->session, "Runtime.callFunctionOn",
                    json_pack("{s:s,s:s,s:b}", "objectId", object, "functionDeclaration", function,
                              "silent", true),
                    reading->deadline, NULL);
}

static json_t *properties_of(const Reading *reading, const char *object)
{
    return object ? cdp_call(reading->session, "Runtime.getProperties",
                             json_pack("{s:s,s:b}", "objectId", object, "ownProperties", true),
                             reading->deadline, NULL)
                  : NULL;
}

static void add_listener(const Reading *reading, const char *type, int levels,
                         const json_t *location)
{
    g_autofree char *place = json_array_size(reading->listeners) < MOST_LISTENERS
                                 ? places_of_location(reading->places, reading->session, location)
                                 : NULL;
    if (place)
        json_array_append_new(reading->listeners, json_pack("{s:s,s:s,s:i}", "type", type, "place",
                                                            place, "levels", levels));
}

/* `key` is "LEVELS TYPE". */
static void add_handler(const Reading *reading, const char *key, const char *function)
{
    json_auto_t *found = properties_of(reading, function);
    size_t i;
    json_t *property;
    json_array_foreach (json_object_get(found, "internalProperties"), i, property)
        if (json_member_is(property, "name", "[[FunctionLocation]]") && g_ascii_isdigit(key[0]) &&
            key[1] == ' ')
            add_listener(reading, key + 2, key[0] - '0',
                         json_object_get(json_object_get(property, "value"), "value"));
}

static void add_native_listeners(const Reading *reading, const char *element)
{
    g_autofree char *node = g_strdup(element);
    for (int levels = 0; node && levels < MOST_LEVELS; levels++) {
        json_auto_t *found =
            cdp_call(reading->session, "DOMDebugger.getEventListeners",
                     json_pack("{s:s}", "objectId", node), reading->deadline, NULL);
        size_t i;
        json_t *listener;
        json_array_foreach (json_object_get(found, "listeners"), i, listener)
            add_listener(reading, json_get_text(listener, "type"), levels, listener);
        json_auto_t *parent =
            call_on(reading, node, "function() { return this.parentNode ?? this.host; }");
        g_free(node);
        node = g_strdup(object_of(parent, "result"));
    }
}

static void add_origin(const Reading *reading, const json_t *origin, json_t *source)
{
    const char *component = json_get_filled(origin, "component"),
               *file = json_get_filled(origin, "file");
    int line = json_get_int(origin, "line", 0);
    g_autofree char *place = file && line ? g_strdup_printf("%s:%d", file, line) : g_strdup(file);
    const json_t *owners = json_object_get(origin, "owners");
    for (size_t i = 0; !place && i < json_array_size(owners); i++) {
        place = places_of_stack(reading->places,
                                json_get_string(json_array_get(owners, i), "stack"), 1, false);
        component = place ? json_get_filled(json_array_get(owners, i), "component") : component;
    }
    json_object_update_new(source,
                           json_pack("{s:s*,s:s*}", "component", component, "place", place));
}

/* The probe's objects are of its own world, where the page's properties do not show. */
static char *in_pages_world(Page *page, const Target *target, Deadline deadline, GError **error)
{
    g_autofree char *ours =
        document_object(page, target->document, target->binding.id, deadline, error);
    json_auto_t *described = ours ? cdp_call(target->document->session, "DOM.describeNode",
                                             json_pack("{s:s}", "objectId", ours), deadline, error)
                                  : NULL;
    char *object =
        described
            ? node_inspection_resolve(
                  target->document,
                  json_get_int(json_object_get(described, "node"), "backendNodeId", 0), 0, deadline)
            : NULL;
    if (described && !object)
        error_set(error, E_ELEMENT_NOT_FOUND, "%s has gone; take a new snapshot", target->label);
    return object;
}

json_t *element_source_read(Page *page, const Target *target, Places *places, Deadline deadline,
                            GError **error)
{
    g_autofree char *element = in_pages_world(page, target, deadline, error);
    if (!element)
        return NULL;
    json_t *source = json_pack("{s:[]}", "listeners"), *member;
    Reading reading = {target->document->session, places, deadline,
                       json_object_get(source, "listeners")};
    json_auto_t *answer =
        call_on(&reading, element,
                asset_function("src/page/probe/page_world/components.js", "readComponent"));
    json_auto_t *members = properties_of(&reading, object_of(answer, "result"));
    size_t i;
    json_array_foreach (json_object_get(members, "result"), i, member) {
        json_auto_t *origin =
            json_member_is(member, "name", "origin")
                ? json_loads(json_get_text(json_object_get(member, "value"), "value"), 0, NULL)
                : NULL;
        if (origin)
            add_origin(&reading, origin, source);
        else if (i < (size_t)4 * MOST_LISTENERS)
            add_handler(&reading, json_get_text(member, "name"), object_of(member, "value"));
    }
    add_native_listeners(&reading, element);
    cdp_send(reading.session, "Runtime.releaseObjectGroup",
             json_pack("{s:s}", "objectGroup", "inspect"));
    return source;
}
