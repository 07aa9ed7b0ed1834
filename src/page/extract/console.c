#include "page/extract/console.h"

#include "base/text.h"
#include "page/internal.h"
#include "page/network/network.h"
#include "page/source/stack.h"
#include "policy/redact.h"

enum { LONGEST_TEXT = 2000 };

struct ConsoleLog {
    GQueue entries;       /* of JSON text, which takes a fraction of a tree's memory */
    guint count, earlier; /* of all that there have been, and of those before this document */
};

static ConsoleLog *console_log_new(void)
{
    return g_new0(ConsoleLog, 1);
}

static void console_log_free(ConsoleLog *log)
{
    g_queue_clear_full(&log->entries, g_free);
    g_free(log);
}

static json_t *entry_new(const char *source, const char *level, const char *text)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *at = g_date_time_format_iso8601(now);
    /* Redacted before the last cut, which could part a secret from its name. */
    g_autofree char *ample = g_strndup(text, 2 * (gsize)LONGEST_TEXT);
    g_autofree char *redacted = redact_body(ample);
    g_autofree char *start = g_strndup(redacted, LONGEST_TEXT);
    return json_pack("{s:s,s:s,s:o,s:s}", "source", source, "level", level, "text",
                     json_text(start), "at", at);
}

/* Takes `entry`. */
static void add(ConsoleLog *log, json_t *entry)
{
    g_queue_push_tail(&log->entries, json_to_text(entry));
    json_decref(entry);
    log->count++;
    if (log->entries.length > CONSOLE_RING)
        g_free(g_queue_pop_head(&log->entries));
}

void console_add_dialog(ConsoleLog *log, const char *type, const char *message)
{
    g_autofree char *text = g_strdup_printf("%s dialog: %s", type, message);
    add(log, entry_new("log", "info", text));
}

static void append_preview(GString *out, const json_t *preview)
{
    bool array = json_member_is(preview, "subtype", "array");
    size_t i;
    json_t *property;
    g_string_append_c(out, array ? '[' : '{');
    json_array_foreach (json_object_get(preview, "properties"), i, property) {
        g_string_append(out, i ? "," : "");
        if (!array) {
            text_quote(out, json_get_text(property, "name"));
            g_string_append_c(out, ':');
        }
        text_quote(out, json_get_text(property, "value"));
    }
    g_string_append_c(out, array ? ']' : '}');
}

static void append_argument(GString *out, const json_t *argument)
{
    const json_t *value = json_object_get(argument, "value");
    const json_t *preview = json_object_get(argument, "preview");
    if (json_is_string(value)) {
        g_string_append(out, json_string_value(value));
    } else if (value) {
        g_autofree char *text = json_to_text(value);
        g_string_append(out, text);
    } else if (preview && (!json_get_string(argument, "subtype") ||
                           json_member_is(argument, "subtype", "array"))) {
        append_preview(out, preview);
    } else {
        g_string_append(out, json_get_string(argument, "description")
                                 ?: json_get_text(argument, "type"));
    }
}

/* Returns `entry`. */
static json_t *with_stack(json_t *entry, const json_t *event)
{
    g_autofree char *stack = stack_text(json_object_get(event, "stackTrace"));
    if (stack)
        json_object_set_new(entry, "stack", json_text(stack));
    return entry;
}

/* Returns the quoted first line of an uncaught error, or NULL for any other event. */
static char *log_event(ConsoleLog *log, const char *method, json_t *params)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (g_str_equal(method, "Runtime.consoleAPICalled")) {
        size_t i;
        json_t *argument;
        json_array_foreach (json_object_get(params, "args"), i, argument) {
            g_string_append(text, i ? " " : "");
            append_argument(text, argument);
        }
        add(log,
            with_stack(entry_new("console", json_get_text(params, "type"), text->str), params));
    } else if (g_str_equal(method, "Log.entryAdded")) {
        json_t *from = json_object_get(params, "entry");
        json_t *entry = entry_new("log", json_get_text(from, "level"), json_get_text(from, "text"));
        g_autofree char *url = g_strndup(json_get_string(from, "url"), LONGEST_TEXT);
        if (url)
            json_object_set_new(entry, "url", json_text(url));
        if (json_object_get(from, "lineNumber"))
            json_object_set_new(entry, "lineNumber",
                                json_integer(json_get_int(from, "lineNumber", 0)));
        add(log, with_stack(entry, from));
    } else if (g_str_equal(method, "Runtime.exceptionThrown")) {
        json_t *details = json_object_get(params, "exceptionDetails");
        json_t *exception = json_object_get(details, "exception");
        if (exception)
            append_argument(text, exception);
        else
            g_string_append(text, json_get_text(details, "text"));
        json_t *entry = entry_new("console", "error", text->str);
        g_string_assign(text, json_get_text(entry, "text"));
        add(log, with_stack(entry, details));
        g_string_truncate(text, strcspn(text->str, "\n"));
        return text_quoted(text->str, 160);
    }
    return NULL;
}

static bool reaches(const json_t *entry, const char *least_level)
{
    return !least_level || text_has_word(g_str_equal(least_level, "error") ? "error assert"
                                                                           : "error assert warning",
                                         json_get_text(entry, "level"));
}

json_t *console_entries(Page *page, guint limit, const char *least_level, Deadline deadline)
{
    (void)cdp_sync(page->session.cdp, deadline, NULL);
    LOCK_SCOPE(&page->lock);
    const ConsoleLog *log = page->console;
    json_t *list = json_array();
    guint number = log->count;
    for (GList *link = log->entries.tail; link && json_array_size(list) < limit;
         link = link->prev, number--) {
        json_auto_t *entry = json_loads(link->data, 0, NULL);
        if (number <= log->earlier)
            json_object_set(entry, "earlier", json_true());
        if (reaches(entry, least_level))
            json_array_insert(list, 0, entry);
    }
    return list;
}

void console_describe(json_t *entry, const char *page_url, Places *places, glong most_chars,
                      GString *out)
{
    enum { MOST_PLACES = 3 };
    /* An Error's text ends with where it was made, which says more than where it was logged. */
    const char *text = json_get_text(entry, "text"), *own_stack = strstr(text, "\n    at ");
    bool is_trouble = reaches(entry, "warning");
    g_autofree char *place = places && !json_object_get(entry, "earlier")
                                 ? places_of_stack(places, own_stack, MOST_PLACES, false)
                                       ?: places_of_stack(places, json_get_string(entry, "stack"),
                                                          is_trouble ? MOST_PLACES : 1, true)
                                 : NULL;
    g_autofree char *words = g_strndup(text, own_stack ? (size_t)(own_stack - text) : strlen(text));
    g_string_append_printf(out, "%s ", json_get_text(entry, "level"));
    text_quote_cut(out, words, most_chars);
    if (json_get_filled(entry, "url") && g_str_has_prefix(text, "Failed to load")) {
        g_autofree char *url =
            redact_text(network_short_url(json_get_text(entry, "url"), page_url));
        text_quote_cut(g_string_append_c(out, ' '), url, 200);
    }
    if (place) {
        g_string_append_printf(out, " at %s", place);
        json_object_set_new(entry, "place", json_text(place));
    }
}

guint console_count(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return page->console->count;
}

void console_list_since(Page *page, guint count, guint most, GString *out)
{
    LOCK_SCOPE(&page->lock);
    GQueue *entries = &page->console->entries;
    guint fresh = MIN(page->console->count - count, entries->length);
    const GList *link = g_queue_peek_nth_link(entries, entries->length - fresh);
    for (guint i = 0; link && i < most; i++, link = link->next) {
        json_auto_t *entry = json_loads(link->data, 0, NULL);
        console_describe(entry, page->url ?: "", NULL, 300, out);
        g_string_append_c(out, '\n');
    }
    if (fresh > most)
        g_string_append_printf(out, "(%u more)\n", fresh - most);
}

static void start(Page *page)
{
    page->console = console_log_new();
}

static void stop(Page *page)
{
    console_log_free(page->console);
}

static void follow(G_GNUC_UNUSED Page *page, CdpSession session)
{
    cdp_send(session, "Log.enable", NULL);
    /* The page's own thread writes out each message's stack, by default 200 frames of it. For a
     * page that logs much from inside a framework, that takes longer than all else that it does. */
    cdp_send(session, "Runtime.setMaxCallStackSizeToCapture",
             json_pack("{s:i}", "size", STACK_FRAMES));
}

static void on_event(Page *page, G_GNUC_UNUSED CdpSession session, const char *method,
                     json_t *params)
{
    if (g_str_equal(method, "Page.frameNavigated") &&
        json_member_is(json_object_get(params, "frame"), "id", page->frame_id))
        page->console->earlier = page->console->count;
    bool ours = g_str_has_prefix(method, "Runtime.") || g_str_has_prefix(method, "Log.");
    g_autofree char *thrown = ours ? log_event(page->console, method, params) : NULL;
    if (thrown)
        page_add_notice(page, "page error %s", thrown);
}

const PagePart console_part = {
    .start = start, .stop = stop, .follow = follow, .on_event = on_event};
