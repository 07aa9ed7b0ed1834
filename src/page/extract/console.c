#include "page/extract/console.h"

#include "base/text.h"
#include "page/internal.h"
#include "policy/redact.h"

enum { LONGEST_TEXT = 2000 };

struct ConsoleLog {
    GQueue entries; /* of JSON text, which takes a fraction of a tree's memory */
};

ConsoleLog *console_log_new(void)
{
    return g_new0(ConsoleLog, 1);
}

void console_log_free(ConsoleLog *log)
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

char *console_on_event(ConsoleLog *log, const char *method, json_t *params)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (g_str_equal(method, "Runtime.consoleAPICalled")) {
        size_t i;
        json_t *argument;
        json_array_foreach (json_object_get(params, "args"), i, argument) {
            g_string_append(text, i ? " " : "");
            append_argument(text, argument);
        }
        add(log, entry_new("console", json_get_text(params, "type"), text->str));
    } else if (g_str_equal(method, "Log.entryAdded")) {
        json_t *from = json_object_get(params, "entry");
        json_t *entry = entry_new("log", json_get_text(from, "level"), json_get_text(from, "text"));
        g_autofree char *url = g_strndup(json_get_string(from, "url"), LONGEST_TEXT);
        if (url)
            json_object_set_new(entry, "url", json_text(url));
        if (json_object_get(from, "lineNumber"))
            json_object_set_new(entry, "lineNumber",
                                json_integer(json_get_int(from, "lineNumber", 0)));
        add(log, entry);
    } else if (g_str_equal(method, "Runtime.exceptionThrown")) {
        json_t *details = json_object_get(params, "exceptionDetails");
        json_t *exception = json_object_get(details, "exception");
        if (exception)
            append_argument(text, exception);
        else
            g_string_append(text, json_get_text(details, "text"));
        json_t *entry = entry_new("console", "error", text->str);
        g_string_assign(text, json_get_text(entry, "text"));
        add(log, entry);
        g_string_truncate(text, strcspn(text->str, "\n"));
        return text_quoted(text->str, 160);
    }
    return NULL;
}

json_t *console_entries(Page *page, guint limit, Deadline deadline)
{
    (void)cdp_sync(page->session.cdp, deadline, NULL);
    LOCK_SCOPE(&page->lock);
    GQueue *entries = &page->console->entries;
    json_t *list = json_array();
    guint first = entries->length > limit ? entries->length - limit : 0;
    for (GList *link = g_queue_peek_nth_link(entries, first); link; link = link->next)
        json_array_append_new(list, json_loads(link->data, 0, NULL));
    return list;
}
