#include "page/source/places.h"

#include "page/document.h"
#include "page/network/network.h"
#include "page/source/source_map.h"
#include "policy/url.h"

enum {
    PATIENCE_MS = 10000,
    MOST_MAPS = 40,
    MOST_LOOKUPS = 400,
    HELD_BYTES_MAX = 128 << 20,
    LONGEST_PATH = 200
};

struct Places {
    Page *page;
    Deadline deadline;
    json_t
        *scripts;  /* each one's URL by "SESSION ID", and its map's by its URL; NULL until needed */
    json_t *maps;  /* by the URL of their file; JSON null for one that could not be read */
    json_t *found; /* [text, is in a library] by place */
    size_t held_bytes;
};

Places *places_new(Page *page, Deadline deadline)
{
    return g_memdup2(
        &(Places){page, deadline_within(deadline, PATIENCE_MS), NULL, json_object(), json_object()},
        sizeof(Places));
}

void places_free(Places *places)
{
    json_decref(places->scripts);
    json_decref(places->maps);
    json_decref(places->found);
    g_free(places);
}

/* On the event worker, while list_scripts waits. */
static void on_event(CdpSession session, const char *method, json_t *params, void *data)
{
    Places *places = data;
    const char *url = json_get_text(params, "url"), *map = json_get_text(params, "sourceMapURL");
    if (!g_str_equal(method, "Debugger.scriptParsed") || !g_str_has_prefix(url, "http"))
        return;
    places->held_bytes += strlen(map);
    /* The scripts in a page's HTML share its URL, and a map of one says nothing of the others. */
    bool stands_alone =
        !json_get_int(params, "startLine", 0) && !json_get_int(params, "startColumn", 0);
    g_autofree char *id = g_strjoin(" ", session.id, json_get_text(params, "scriptId"), NULL);
    json_object_set_new(places->scripts, id, json_string(url));
    if (stands_alone && *map && places->held_bytes < HELD_BYTES_MAX)
        json_object_set_new(places->scripts, url, json_string(map));
}

/* The debugger tells of every script when it starts. It must never stop the page meanwhile. */
static void list_scripts(Places *places)
{
    if (places->scripts)
        return;
    Page *page = places->page;
    places->scripts = json_object();
    g_autoptr(GArray) sessions = g_array_new(FALSE, FALSE, sizeof(CdpSession));
    g_array_append_val(sessions, page->session);
    lock_take(&page->lock);
    GHashTableIter each;
    g_hash_table_iter_init(&each, page->frame_sessions);
    for (CdpSession *session; g_hash_table_iter_next(&each, NULL, (void **)&session);)
        g_array_append_val(sessions, *session);
    lock_release(&page->lock);
    for (guint i = 0; i < sessions->len && page_check_usable(page, NULL); i++) {
        CdpSession session = g_array_index(sessions, CdpSession, i);
        cdp_listen(session, on_event, places);
        cdp_send(session, "Debugger.setSkipAllPauses", json_pack("{s:b}", "skip", true));
        cdp_send(session, "Debugger.enable", NULL);
        cdp_do(session, "Debugger.disable", NULL,
               deadline_within(places->deadline, i ? FRAME_TIMEOUT_MS : PROBE_TIMEOUT_MS / 2),
               NULL);
    }
    (void)cdp_sync(page->session.cdp, places->deadline, NULL);
    cdp_unlisten_all(page->session.cdp, places);
}

static char *fetch_map(Places *places, const char *url)
{
    if (g_str_has_prefix(url, "data:")) {
        const char *comma = strchr(url, ',') ?: ",";
        if (!g_strrstr_len(url, (gssize)strcspn(url, ","), ";base64"))
            return g_uri_unescape_string(comma + 1, NULL);
        gsize size;
        g_autofree guchar *bytes = g_base64_decode(comma + 1, &size);
        return g_strndup((char *)bytes, size);
    }
    if (!g_str_has_prefix(url, "http") || !url_check(url, places->page->settings, NULL))
        return NULL;
    network_overlook(places->page, url);
    json_auto_t *text = document_call_main(
        places->page, NULL, "fetchText",
        json_pack("{s:o,s:i}", "url", json_text(url), "mostBytes", SOURCE_MAP_BYTES_MAX),
        places->deadline, NULL);
    return g_strdup(json_string_value(text));
}

static char *resolve(const char *base, const char *reference)
{
    return g_uri_resolve_relative(base, reference, G_URI_FLAGS_ENCODED | G_URI_FLAGS_PARSE_RELAXED,
                                  NULL);
}

/* Borrowed, or NULL. Its member "base" is the URL that its sources start from. */
static const json_t *map_of(Places *places, const char *url, const char *map_url)
{
    g_autofree char *key = g_strdup_printf("%s %u", url, g_str_hash(map_url));
    if (!*map_url || json_object_get(places->maps, key) ||
        json_object_size(places->maps) == MOST_MAPS)
        return json_object_get(places->maps, key);
    bool is_inline = g_str_has_prefix(map_url, "data:");
    g_autofree char *where = is_inline ? NULL : resolve(url, map_url),
                    *text = fetch_map(places, where ?: map_url);
    size_t size = text ? strlen(text) : 0;
    places->held_bytes += size;
    json_t *map = size && size <= SOURCE_MAP_BYTES_MAX && places->held_bytes < HELD_BYTES_MAX
                      ? json_parse_repaired(text, size, NULL)
                      : NULL;
    json_object_del(map, "sourcesContent");
    json_object_set_new(map, "base", json_text(where ?: url));
    json_object_set_new(places->maps, key, map ?: json_null());
    return json_object_get(places->maps, key);
}

/* A path from the project's root, as far as the URL tells. It is one word, whatever the page says.
 */
static char *path_of(Places *places, const char *url)
{
    g_autofree char *here = page_url(places->page), *home = url_origin(here),
                    *origin = url_origin(url);
    const char *authority = strstr(url, "://"),
               *path = authority ? strchr(authority + 3, '/') : NULL;
    bool is_own = path && (!origin || g_strcmp0(origin, home) == 0);
    const char *start = is_own && path[1] && !strchr("?#", path[1]) ? path + 1
                        : is_own                                    ? path
                                                                    : url;
    start += g_str_has_prefix(start, "./") ? 2 : 0;
    g_autofree char *bare = g_strndup(start, MIN(strcspn(start, "?#"), LONGEST_PATH));
    return g_uri_escape_string(bare, "%/:@+[]()$", TRUE);
}

static char *locate(Places *places, const char *url, const char *map_url, int line, int column,
                    bool *in_library)
{
    const json_t *map = map_of(places, url, map_url);
    Original original = {.line = line, .column = column};
    Original mapped;
    g_autofree char *file = NULL;
    if (source_map_find(map, line, column, &mapped)) {
        g_autofree char *source = g_build_path("/", mapped.root, mapped.source, NULL);
        file = resolve(json_get_text(map, "base"), source) ?: g_strdup(source);
        original = mapped;
    }
    g_autofree char *path = path_of(places, file ?: url);
    *in_library = original.ignored || strstr(path, "node_modules/") || *path == '@';
    return g_strdup_printf("%s:%u:%u", path, original.line + 1U, original.column + 1U);
}

char *places_in_file(Places *places, const char *url, const char *map_url, int line, int column)
{
    bool in_library;
    return locate(places, url, map_url, line, column, &in_library);
}

/* Borrowed: [text, whether it is in a library]. NULL once too many have been asked for. */
static const json_t *in_script(Places *places, const char *url, int line, int column)
{
    g_autofree char *key = g_strdup_printf("%s:%d:%d", url, line, column);
    if (json_object_get(places->found, key) || json_object_size(places->found) == MOST_LOOKUPS)
        return json_object_get(places->found, key);
    list_scripts(places);
    /* A library's map is large, and would only lead to a library. */
    bool in_library = strstr(url, "/node_modules/");
    g_autofree char *text =
        locate(places, url, in_library ? "" : json_get_text(places->scripts, url), line, column,
               &in_library);
    json_object_set_new(places->found, key, json_pack("[o,b]", json_text(text), in_library));
    return json_object_get(places->found, key);
}

char *places_of_stack(Places *places, const char *stack, guint most, bool or_library)
{
    g_autoptr(GRegex) pattern = g_regex_new(
        "(https?://[^\\s]+):([1-9]\\d{0,7}):([1-9]\\d{0,7})\\)?$", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *valid = g_utf8_make_valid(stack ?: "", -1);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GString) own = g_string_new(NULL);
    const char *first = NULL;
    for (g_regex_match(pattern, valid, 0, &match); most && g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        const json_t *found =
            in_script(places, parts[1], (int)g_ascii_strtoll(parts[2], NULL, 10) - 1,
                      (int)g_ascii_strtoll(parts[3], NULL, 10) - 1);
        first = first ?: json_string_value(json_array_get(found, 0));
        if (!json_is_false(json_array_get(found, 1)))
            continue;
        g_string_append_printf(own, "%s%s", own->len ? " < " : "",
                               json_string_value(json_array_get(found, 0)));
        most--;
    }
    return g_strdup(own->len ? own->str : or_library ? first : NULL);
}

char *places_of_location(Places *places, CdpSession session, const json_t *location)
{
    list_scripts(places);
    g_autofree char *id = g_strjoin(" ", session.id, json_get_text(location, "scriptId"), NULL);
    const char *url = json_get_string(places->scripts, id);
    const json_t *found = url ? in_script(places, url, json_get_int(location, "lineNumber", 0),
                                          json_get_int(location, "columnNumber", 0))
                              : NULL;
    return json_is_false(json_array_get(found, 1))
               ? g_strdup(json_string_value(json_array_get(found, 0)))
               : NULL;
}
