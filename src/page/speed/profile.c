#include "page/speed/profile.h"

#include "base/clock.h"
#include "page/internal.h"
#include "page/source/stack.h"
#include "policy/redact.h"
#include "store/path.h"

enum {
    LONGEST_US = 300 * G_USEC_PER_SEC,
    TRACE_BYTES_MAX = 100 << 20,
    MOST_FUNCTIONS = 3,
    MOST_CALLERS = 40
};

/* The call that holds the page has the first two; the page's lock guards the others. */
struct Profile {
    gint64 since_us; /* 0 when none is running */
    bool tracing;
    GString *trace; /* the events so far, while they are being handed over; or NULL */
    bool trace_ended;
};

static void abandon(Page *page)
{
    if (page->profile->since_us)
        cdp_send(page->session, "Profiler.disable", NULL);
    if (page->profile->tracing)
        cdp_send(page->session, "Tracing.end", NULL);
    page->profile->since_us = 0;
    page->profile->tracing = false;
}

bool profile_start(Page *page, bool traces, Deadline deadline, GError **error)
{
    static const char *const categories[] = {"devtools.timeline",
                                             "disabled-by-default-devtools.timeline",
                                             "disabled-by-default-devtools.timeline.frame",
                                             "disabled-by-default-v8.cpu_profiler",
                                             "v8.execute",
                                             "blink.user_timing",
                                             "loading",
                                             "latencyInfo",
                                             NULL};
    if (traces && !page->profile->tracing &&
        !cdp_do(page->session, "Tracing.start",
                json_pack("{s:{s:o,s:[s]}}", "traceConfig", "includedCategories",
                          json_strings(categories), "excludedCategories", "*"),
                deadline, error))
        return false;
    page->profile->tracing |= traces;
    page->profile->since_us = clock_now_us();
    cdp_send(page->session, "Profiler.disable", NULL);
    cdp_send(page->session, "Profiler.enable", NULL);
    return cdp_do(page->session, "Profiler.start", NULL, deadline, error);
}

bool profile_is_tracing(Page *page)
{
    return page->profile->tracing;
}

static void *key_of(const json_t *id)
{
    return GINT_TO_POINTER((int)json_integer_value(id));
}

/* Microseconds by the id of the node that was running. */
static GHashTable *own_times(const json_t *profile)
{
    GHashTable *times = g_hash_table_new(NULL, NULL);
    const json_t *deltas = json_object_get(profile, "timeDeltas");
    size_t i;
    json_t *id;
    json_array_foreach (json_object_get(profile, "samples"), i, id) {
        json_int_t us = json_integer_value(json_array_get(deltas, i + 1));
        g_hash_table_insert(
            times, key_of(id),
            GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(times, key_of(id))) +
                             (guint)CLAMP(us, 0, LONGEST_US)));
    }
    return times;
}

static const char *url_of(const json_t *node)
{
    return json_get_text(json_object_get(node, "callFrame"), "url");
}

/* The nearest of the node and its callers that the page's authors wrote; else a library's; or NULL.
 */
static const json_t *answerable_for(const json_t *node, GHashTable *parents)
{
    const json_t *library = NULL;
    for (int up = 0; node && up < MOST_CALLERS;
         up++, node = g_hash_table_lookup(parents, key_of(json_object_get(node, "id")))) {
        if (!g_str_has_prefix(url_of(node), "http"))
            continue;
        if (!strstr(url_of(node), "/node_modules/"))
            return node;
        library = library ?: node;
    }
    return library;
}

/* {place in what ran: {name, ms}} */
static json_t *times_by_function(const json_t *profile)
{
    g_autoptr(GHashTable) times = own_times(profile), parents = g_hash_table_new(NULL, NULL);
    json_t *functions = json_object(), *node, *child;
    size_t i, j;
    json_array_foreach (json_object_get(profile, "nodes"), i, node)
        json_array_foreach (json_object_get(node, "children"), j, child)
            g_hash_table_insert(parents, key_of(child), node);
    json_array_foreach (json_object_get(profile, "nodes"), i, node) {
        double ms =
            GPOINTER_TO_UINT(g_hash_table_lookup(times, key_of(json_object_get(node, "id")))) /
            1000.0;
        const json_t *frame =
            ms > 0 ? json_object_get(answerable_for(node, parents), "callFrame") : NULL;
        g_autofree char *place = stack_text(frame);
        if (place)
            json_object_set_new(
                functions, place,
                json_pack("{s:s,s:f}", "name", json_get_text(frame, "functionName"), "ms",
                          ms + json_get_number(json_object_get(functions, place), "ms", 0)));
    }
    return functions;
}

json_t *profile_stop(Page *page, Places *places, Deadline deadline)
{
    enum { LEAST_MS = 10 };
    if (!page->profile->since_us)
        return NULL;
    json_auto_t *reply = cdp_call(page->session, "Profiler.stop", NULL, deadline, NULL);
    abandon(page);
    json_auto_t *functions = times_by_function(json_object_get(reply, "profile"));
    json_t *slowest = json_array(), *one;
    while (json_array_size(slowest) < MOST_FUNCTIONS) {
        const char *place, *worst = NULL;
        json_object_foreach (functions, place, one)
            if (json_get_number(one, "ms", 0) >
                json_get_number(json_object_get(functions, worst ?: ""), "ms", LEAST_MS))
                worst = place;
        if (!worst)
            break;
        g_autofree char *original = places_of_stack(places, worst, 1, true);
        one = json_object_get(functions, worst);
        json_array_append_new(slowest,
                              json_pack("{s:s,s:s,s:i}", "name", json_get_text(one, "name"),
                                        "place", original ?: "", "ms", json_get_int(one, "ms", 0)));
        json_object_del(functions, worst);
    }
    return slowest;
}

/* A response's headers are a list there, which redaction would not know for headers. */
static void on_event(Page *page, G_GNUC_UNUSED CdpSession session, const char *method,
                     json_t *params)
{
    Profile *profile = page->profile;
    if (!profile->trace || !g_str_has_prefix(method, "Tracing."))
        return;
    profile->trace_ended = g_str_equal(method, "Tracing.tracingComplete");
    size_t i;
    json_t *event;
    json_array_foreach (json_object_get(params, "value"), i, event) {
        json_auto_t *redacted = profile->trace->len < TRACE_BYTES_MAX ? redact_json(event) : NULL;
        json_object_del(json_object_get(json_object_get(redacted, "args"), "data"), "headers");
        g_autofree char *text = redacted ? json_to_text(redacted) : NULL;
        if (text)
            g_string_append(g_string_append(profile->trace, profile->trace->len ? ",\n" : ""),
                            text);
    }
}

static GString *collect_trace(Page *page, Deadline deadline, GError **error)
{
    Profile *profile = page->profile;
    LOCK_SCOPE(&page->lock);
    *profile = (Profile){profile->since_us, .trace = g_string_new(NULL)};
    cdp_send(page->session, "Tracing.end", NULL);
    while (!profile->trace_ended && page_wait_event(page, deadline, "the trace", error))
        continue;
    g_autoptr(GString) events = g_steal_pointer(&profile->trace);
    return profile->trace_ended ? g_steal_pointer(&events) : NULL;
}

char *profile_save_trace(Page *page, const char *dir, const char *name, Deadline deadline,
                         GError **error)
{
    g_autoptr(GString) trace = collect_trace(page, deadline, error);
    if (!trace)
        return NULL;
    g_string_append(g_string_prepend(trace, "{\"traceEvents\":[\n"), "\n]}\n");
    return path_write_new(dir, name, trace->str, trace->len, error);
}

static void start(Page *page)
{
    page->profile = g_new0(Profile, 1);
}

static void enter(Page *page)
{
    if (page->profile->since_us && clock_now_us() - page->profile->since_us > LONGEST_US)
        abandon(page);
}

static void stop(Page *page)
{
    abandon(page);
    g_free(page->profile);
}

const PagePart profile_part = {.start = start, .stop = stop, .enter = enter, .on_event = on_event};
