#include "tools/browser/extract_logs.h"

#include "base/text.h"
#include "page/extract/console.h"
#include "page/network/har.h"
#include "page/network/network.h"
#include "policy/redact.h"
#include "store/path.h"

enum { MOST_EVENTS = 100, MOST_BODIES = 10, MESSAGES_GLANCED = 3 };

/* Lists the newest lines that fit the budget. */
static void list_newest(Call *call, GPtrArray *lines, int budget, const char *none)
{
    guint first = lines->len;
    budget -= 40;
    while (first > 0 &&
           ((budget -= text_tokens(lines->pdata[first - 1]) + 1) >= 0 || first == lines->len))
        first--;
    if (first)
        g_string_append_printf(call->text, "(%u older ones left out)", first);
    else if (!lines->len)
        g_string_append(call->text, none);
    for (guint i = first; i < lines->len; i++)
        g_string_append_printf(call->text, "%s%s", call->text->len ? "\n" : "",
                               (char *)lines->pdata[i]);
}

static void store_events(Call *call, json_t *events)
{
    json_object_update_new(call->value, json_pack("{s:O,s:I}", "events", events, "count",
                                                  (json_int_t)json_array_size(events)));
}

void extract_describe_request(json_t *event, const char *page_url, Places *places, GString *out)
{
    const char *type = json_get_text(event, "resourceType");
    double bytes = json_get_number(event, "bytes", 0);
    network_describe(event, page_url, out);
    g_string_append_printf(out, " %s, %d ms", type, json_get_int(event, "durationMs", 0));
    if (bytes > 0)
        g_string_append_printf(out, ", %.0f %s", bytes < 10000 ? bytes : bytes / 1000,
                               bytes < 10000 ? "B" : "KB");
    if (json_get_string(event, "cause"))
        g_string_append_printf(out, ", %s", json_get_text(event, "cause"));
    bool matters = text_has_word("Fetch XHR WebSocket EventSource", type) ||
                   json_get_string(event, "error") || json_get_int(event, "status", 0) >= 400;
    g_autofree char *place =
        matters ? places_of_stack(places, json_get_string(event, "stack"), 2, true) : NULL;
    if (place) {
        g_string_append_printf(out, ", from %s", place);
        json_object_set_new(event, "initiator", json_text(place));
    }
}

static void append_body(GString *line, const char *label, const char *body, glong most_chars)
{
    g_autofree char *redacted = body ? redact_body(body) : NULL;
    if (redacted)
        text_quote_cut(g_string_append(g_string_append(line, "\n  "), label), redacted, most_chars);
}

static void append_messages(GString *line, const json_t *event, size_t most, glong most_chars)
{
    const json_t *messages = json_object_get(event, "messages");
    size_t count = json_array_size(messages);
    if (count)
        g_string_append_printf(line, ", messages: %d", json_get_int(event, "messageCount", 0));
    for (size_t i = count - MIN(count, most); i < count; i++) {
        const char *message = json_string_value(json_array_get(messages, i));
        append_body(line, *message == '>' ? "sent " : "received ", message + 2, most_chars);
    }
}

static bool save_archive(Call *call, NetworkQuery query, GError **error)
{
    query.limit = NETWORK_RING;
    query.with_bodies = query.for_archive = true;
    json_auto_t *events = network_events(call->page, query, deadline_within(call->deadline, 20000));
    json_auto_t *har = har_write(events);
    g_autofree char *text = json_to_text(har);
    g_autofree char *path = path_write_new(
        call->settings->download_dir, json_get_text(call->args, "path"), text, strlen(text), error);
    if (!path)
        return false;
    size_t bodiless = 0;
    for (size_t i = 0; i < json_array_size(events); i++)
        bodiless += json_get_number(json_array_get(events, i), "bytes", 0) > 0 &&
                    (json_get_string(json_array_get(events, i), "bodyError") ||
                     json_get_bool(json_array_get(events, i), "bodyTruncated", false));
    g_string_append_printf(call->text, "saved %zu requests, with secrets redacted, as HAR in %s",
                           json_array_size(events), path);
    if (bodiless)
        g_string_append_printf(
            call->text, "\n%zu have no body, being too large or of an earlier page", bodiless);
    json_object_update_new(call->value, json_pack("{s:o,s:I}", "path", json_text(path), "count",
                                                  (json_int_t)json_array_size(events)));
    return true;
}

bool extract_network(Call *call, int budget, GError **error)
{
    bool bodies = json_get_bool(call->args, "includeBody", false);
    const char *status = json_get_filled(call->args, "status");
    bool failed = g_strcmp0(status, "failed") == 0;
    if (status && !failed &&
        !g_regex_match_simple("^[1-5][0-9x]{2}\\z", status, G_REGEX_CASELESS, 0))
        return error_set(error, E_BAD_ARG, "status must be failed, or like 404 or 5xx; correct it");
    NetworkQuery query = {json_get_filled(call->args, "urlContains"),
                          bodies ? MOST_BODIES : MOST_EVENTS,
                          .failed_only = failed,
                          .with_bodies = bodies,
                          .status = failed ? NULL : status,
                          .type = json_get_filled(call->args, "type")};
    if (json_get_filled(call->args, "path"))
        return save_archive(call, query, error);

    json_auto_t *events = network_events(call->page, query, call->deadline);
    g_autofree char *url = page_url(call->page);
    g_autoptr(Places) places = places_new(call->page, call->deadline);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    size_t i;
    json_t *event;
    json_array_foreach (events, i, event) {
        glong room = budget * 2L / (glong)json_array_size(events);
        GString *line = g_string_new(NULL);
        extract_describe_request(event, url, places, line);
        append_messages(line, event, bodies ? G_MAXSIZE : MESSAGES_GLANCED, bodies ? 400 : 120);
        if (json_get_string(event, "bodyError") && !json_object_get(event, "messages"))
            g_string_append_printf(line, " (%s)", json_get_text(event, "bodyError"));
        append_body(line, "sent ", json_get_string(event, "requestBody"), room / 2);
        append_body(line, "", json_get_string(event, "body"), room);
        g_ptr_array_add(lines, g_string_free(line, FALSE));
    }
    list_newest(call, lines, budget, "no requests");
    store_events(call, events);
    json_object_set_new(call->value, "capturing", json_true());
    return true;
}

bool extract_console(Call *call, int budget)
{
    json_auto_t *entries = console_entries(call->page, MOST_EVENTS,
                                           json_get_filled(call->args, "level"), call->deadline);
    g_autofree char *url = page_url(call->page);
    g_autoptr(Places) places = places_new(call->page, call->deadline);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    size_t i, left_out = 0;
    json_t *entry;
    json_array_foreach (entries, i, entry) {
        bool is_earlier = json_object_get(entry, "earlier");
        if (is_earlier && !json_get_bool(call->args, "earlier", false)) {
            left_out++;
            continue;
        }
        GString *line = g_string_new(is_earlier ? "earlier page: " : "");
        console_describe(entry, url, places, 500, line);
        g_ptr_array_add(lines, g_string_free(line, FALSE));
    }
    list_newest(call, lines, budget, "no console messages");
    if (left_out)
        g_string_append_printf(
            call->text, "\n(%zu of earlier pages are left out; earlier=true shows them)", left_out);
    store_events(call, entries);
    return true;
}
