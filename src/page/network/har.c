#include "page/network/har.h"

#include "base/text.h"
#include "policy/redact.h"

static const char *header_in(const json_t *headers, const char *wanted)
{
    const char *name;
    json_t *value;
    json_object_foreach ((json_t *)headers, name, value)
        if (g_ascii_strcasecmp(name, wanted) == 0)
            return json_string_value(value) ?: "";
    return "";
}

/* DevTools joins a header's repeats with line breaks. */
static json_t *pairs_of(const json_t *headers)
{
    json_t *pairs = json_array(), *value;
    const char *name;
    json_object_foreach ((json_t *)headers, name, value) {
        g_auto(GStrv) lines = g_strsplit(json_string_value(value) ?: "", "\n", -1);
        for (char **line = lines; *line; line++)
            json_array_append_new(pairs, json_pack("{s:s,s:s}", "name", name, "value", *line));
    }
    return pairs;
}

static json_t *query_of(const char *url)
{
    json_t *pairs = json_array();
    const char *query = strchr(url, '?');
    g_auto(GStrv) parts = g_strsplit(query ? query + 1 : "", "&", -1);
    for (char **part = parts; *part; part++) {
        size_t size = strcspn(*part, "=");
        g_autofree char *name = g_uri_unescape_segment(*part, *part + size, NULL),
                        *value =
                            g_uri_unescape_string(*part + size + ((*part)[size] != '\0'), NULL);
        json_array_append_new(pairs, json_pack("{s:o,s:o}", "name", json_text(name ?: ""), "value",
                                               json_text(value ?: "")));
    }
    return pairs;
}

static json_t *request_of(const json_t *event)
{
    const json_t *headers = json_object_get(event, "requestHeaders");
    const char *body = json_get_string(event, "requestBody");
    return json_pack(
        "{s:s,s:s,s:s,s:[],s:o,s:o,s:o*,s:i,s:I}", "method", json_get_text(event, "method"), "url",
        json_get_text(event, "url"), "httpVersion", "", "cookies", "headers", pairs_of(headers),
        "queryString", query_of(json_get_text(event, "url")), "postData",
        body ? json_pack("{s:s,s:s}", "mimeType", header_in(headers, "content-type"), "text", body)
             : NULL,
        "headersSize", -1, "bodySize", (json_int_t)strlen(body ?: ""));
}

static json_t *response_of(const json_t *event)
{
    const json_t *headers = json_object_get(event, "headers");
    const char *binary = json_get_string(event, "base64");
    bool is_cut = json_get_bool(event, "bodyTruncated", false);
    json_t *content =
        json_pack("{s:O,s:s,s:s*,s:s*,s:s*}", "size", json_object_get(event, "bytes"), "mimeType",
                  json_get_text(event, "mimeType"), "text",
                  binary
                      ?: is_cut ? NULL
                                : json_get_string(event, "body"),
                  "encoding", binary ? "base64" : NULL, "comment",
                  is_cut ? "the body is too large to keep" : json_get_string(event, "bodyError"));
    return json_pack("{s:i,s:s,s:s,s:[],s:o,s:o,s:s,s:i,s:i,s:s*}", "status",
                     json_get_int(event, "status", 0), "statusText", "", "httpVersion", "",
                     "cookies", "headers", pairs_of(headers), "content", content, "redirectURL",
                     header_in(headers, "location"), "headersSize", -1, "bodySize", -1, "_error",
                     json_get_string(event, "error"));
}

static json_t *entry_of(const json_t *event)
{
    gint64 at_ms = json_integer_value(json_object_get(event, "ts"));
    g_autoptr(GDateTime) at = g_date_time_new_from_unix_utc(at_ms / 1000);
    g_autofree char *second = g_date_time_format(at, "%FT%T");
    int ms = json_get_int(event, "durationMs", 0);
    return json_pack("{s:o,s:i,s:o,s:o,s:{},s:{s:i,s:i,s:i},s:s}", "startedDateTime",
                     json_format("%s.%03dZ", second, (int)(at_ms % 1000)), "time", ms, "request",
                     request_of(event), "response", response_of(event), "cache", "timings", "send",
                     0, "wait", ms, "receive", 0, "_resourceType",
                     json_get_text(event, "resourceType"));
}

json_t *har_write(const json_t *events)
{
    json_t *entries = json_array();
    for (size_t i = 0; i < json_array_size(events); i++) {
        json_auto_t *redacted = redact_json(json_array_get(events, i));
        json_array_append_new(entries, entry_of(redacted));
    }
    return json_pack("{s:{s:s,s:{s:s,s:s},s:o}}", "log", "version", "1.2", "creator", "name", "bh",
                     "version", BH_VERSION, "entries", entries);
}

char *har_key(const char *method, const char *url)
{
    g_autofree char *bare = g_strndup(url, strcspn(url, "#")), *redacted = redact_text(bare);
    return g_strjoin(" ", method, redacted, NULL);
}

/* The body is kept decoded, so what told of its encoding no longer holds. */
static json_t *lasting_headers(const json_t *headers)
{
    json_t *kept = json_array(), *header;
    size_t i;
    json_array_foreach (headers, i, header) {
        g_autofree char *name = g_ascii_strdown(json_get_text(header, "name"), -1);
        const char *value = json_get_text(header, "value");
        if (g_regex_match_simple("^[\\w-]+\\z", name, 0, 0) && !strpbrk(value, "\r\n") &&
            !text_has_word("content-encoding content-length transfer-encoding set-cookie", name))
            json_array_append_new(kept, json_pack("{s:s,s:s}", "name", name, "value", value));
    }
    return kept;
}

json_t *har_read_answers(const json_t *har, GError **error)
{
    json_auto_t *answers = json_object();
    size_t i;
    json_t *entry;
    json_array_foreach (json_object_get(json_object_get(har, "log"), "entries"), i, entry) {
        const json_t *request = json_object_get(entry, "request"),
                     *response = json_object_get(entry, "response"),
                     *content = json_object_get(response, "content");
        int status = json_get_int(response, "status", 0);
        const char *text = json_get_string(content, "text");
        /* One whose body was not kept is better fetched than answered with nothing. */
        if (status < 200 || status > 599 || status == 304 ||
            (!text && status / 100 != 3 && json_get_number(content, "size", 0) > 0))
            continue;
        g_autofree char *key =
            har_key(json_get_text(request, "method"), json_get_text(request, "url"));
        g_autofree char *encoded =
            json_member_is(content, "encoding", "base64")
                ? g_strdup(text ?: "")
                : g_base64_encode((const guchar *)(text ?: ""), strlen(text ?: ""));
        if (!json_object_get(answers, key))
            json_object_set_new(answers, key, json_array());
        json_array_append_new(json_object_get(answers, key),
                              json_pack("{s:i,s:o,s:s}", "status", status, "headers",
                                        lasting_headers(json_object_get(response, "headers")),
                                        "base64", encoded));
    }
    if (json_object_size(answers))
        return json_incref(answers);
    error_set(error, E_BAD_ARG,
              "the file is no HAR, or has no answer with its body; save one with browser_extract "
              "mode network and a path");
    return NULL;
}
