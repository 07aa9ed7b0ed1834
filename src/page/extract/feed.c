#include "page/extract/feed.h"

#include "page/network/network.h"
#include "policy/operation.h"

enum { CALLS_LOOKED_AT = 50 };

void feed_note_rows(Feed *feed, int rows, double bottom, double extent)
{
    if (!rows)
        return;
    /* A virtual list had room for its rows all along, give or take what it guessed wrong. */
    if (feed->batch && bottom > feed->bottom &&
        extent - feed->extent > (bottom - feed->bottom) / 2) {
        if (!feed->growths++ || feed->batch < feed->least) {
            feed->least = feed->batch;
            feed->as_few = 0;
        }
        feed->as_few += feed->batch == feed->least;
        feed->batch = 0;
    }
    feed->batch += rows;
    feed->bottom = MAX(feed->bottom, bottom);
    feed->extent = extent;
}

/* One batch that we saw may have been several, each as long as the last. */
static bool ends_short(const Feed *feed)
{
    return feed->batch < feed->least && (feed->as_few > 1 || feed->least % feed->batch);
}

static json_t *calls_since(Page *page, gint64 since_ms, Deadline deadline)
{
    json_t *calls =
        network_events(page, (NetworkQuery){.limit = CALLS_LOOKED_AT, .type = "fetch"}, deadline);
    while (json_array_size(calls) &&
           json_integer_value(json_object_get(json_array_get(calls, 0), "ts")) < since_ms)
        json_array_remove(calls, 0);
    return calls;
}

static const json_t *last_of(const json_t *list)
{
    return json_array_get(list, json_array_size(list) - 1);
}

static bool has_failed(const json_t *call)
{
    return json_get_int(call, "status", 0) >= 400 ||
           (json_object_get(call, "error") && !json_member_is(call, "error", "net::ERR_ABORTED"));
}

/* A count of visits may fail, or be blocked, with no harm to the rows. */
static bool is_signal(const json_t *call)
{
    g_autoptr(Operation) operation = operation_read("POST", json_get_text(call, "url"), "", false);
    return operation->meaning == MEANS_SIGNAL;
}

const char *feed_find_failure(Page *page, gint64 since_ms, Deadline deadline)
{
    json_auto_t *calls = calls_since(page, since_ms, deadline), *failed = json_object();
    size_t i;
    json_t *call;
    json_array_foreach (calls, i, call) {
        if (!has_failed(call))
            json_object_del(failed, json_get_text(call, "url"));
        else if (!is_signal(call))
            json_object_set(failed, json_get_text(call, "url"), json_true());
    }
    return !json_object_size(failed)    ? NULL
           : has_failed(last_of(calls)) ? "the page's last request failed"
                                        : "one of the page's requests failed";
}

/* Its address without the query or any number, either of which may count the pages. */
static char *endpoint_of(const json_t *call)
{
    GString *endpoint = g_string_new(NULL);
    for (const char *at = json_get_text(call, "url"); *at && *at != '?'; at++)
        if (!g_ascii_isdigit(*at))
            g_string_append_c(endpoint, *at);
    return g_string_free(endpoint, FALSE);
}

/* A poll or a beacon is answered as briefly each time. */
static bool brought_far_more(const json_t *calls, const json_t *last)
{
    g_autofree char *endpoint = endpoint_of(last);
    size_t i;
    json_t *call;
    json_array_foreach (calls, i, call) {
        g_autofree char *other = endpoint_of(call);
        if (g_str_equal(other, endpoint) &&
            json_get_int(call, "bytes", 0) > 4 * json_get_int(last, "bytes", 0))
            return true;
    }
    return false;
}

/* Nothing at all, or JSON with an empty list and no error. */
static bool lists_nothing(const char *body)
{
    return g_regex_match_simple("\\A\\s*\\z|\\A\\s*(\\{.*)?\\[\\s*\\]", body, G_REGEX_DOTALL, 0) &&
           !g_regex_match_simple("\"errors?\"\\s*:\\s*(\"[^\"]|\\{|\\[\\s*[^\\s\\]]|true)", body, 0,
                                 0);
}

static bool ends_empty(Page *page, gint64 since_ms, Deadline deadline)
{
    json_auto_t *calls = calls_since(page, since_ms, deadline);
    const json_t *last = last_of(calls);
    int status = json_get_int(last, "status", 0);
    if ((status != 200 && status != 204) || !brought_far_more(calls, last))
        return false;
    json_auto_t *whole = network_events(
        page,
        (NetworkQuery){.url_part = json_get_text(last, "url"), .limit = 1, .with_bodies = true},
        deadline);
    const char *body = json_get_string(last_of(whole), "body");
    return status == 204 || (body && lists_nothing(body));
}

const char *feed_find_end(const Feed *feed, Page *page, gint64 since_ms, Deadline deadline)
{
    return ends_short(feed) ? "the feed's last batch was shorter than the others"
           : ends_empty(page, since_ms, deadline) ? "the feed asked for more, and was sent none"
                                                  : NULL;
}
