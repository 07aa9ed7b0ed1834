#include "page/speed/vitals.h"

#include "base/clock.h"
#include "base/text.h"
#include "page/drawing.h"
#include "page/input/target.h"
#include "page/network/network.h"
#include "policy/redact.h"

enum {
    /* Shifts count together while they are this close, for this long. */
    SHIFT_GAP_MS = 1000,
    SHIFT_WINDOW_MS = 5000,
    CAUSE_WITHIN_MS = 500,
    SLOW_MS = 300,
    HEAVY_BYTES = 300 * 1000,
    URL_CHARS = 70,
};

typedef struct {
    Page *page;
    Document *document;
    char *url;
    const json_t *timings;
    double since;
    GString *out;
    json_t *figures;
} Report;

static double at_of(const json_t *entry)
{
    return json_get_number(entry, "at", 0);
}

/* The entry of that list with the largest `key`, since the report's start; or NULL. */
static const json_t *most(const Report *report, const json_t *list, const char *key)
{
    const json_t *best = NULL, *entry;
    size_t i;
    json_array_foreach (list, i, entry)
        if (json_get_number(entry, "at", report->since) >= report->since &&
            json_get_number(entry, key, 0) > json_get_number(best, key, 0))
            best = entry;
    return best;
}

static void append_element(const Report *report, const char *before, const json_t *entry)
{
    const json_t *fact = json_object_get(entry, "fact");
    g_autoptr(Target) target =
        json_is_object(fact) ? target_from_fact(report->page, report->document, fact) : NULL;
    if (target)
        g_string_append_printf(report->out, "%s%s", before, target->label);
}

static void append_url(const Report *report, const char *before, const char *url)
{
    g_autofree char *redacted = redact_text(network_short_url(url, report->url));
    text_quote_cut(g_string_append(report->out, before), redacted, URL_CHARS);
}

static void add_figure(const Report *report, const char *key, const char *words, const json_t *ms)
{
    if (!json_is_number(ms))
        return;
    g_string_append_printf(report->out, "%s %.0f ms", words, json_number_value(ms));
    json_object_set_new(report->figures, key, json_rounded(json_number_value(ms)));
}

static void report_load(const Report *report)
{
    const json_t *largest = json_object_get(report->timings, "largest");
    add_figure(report, "ttfbMs", "\nfirst byte", json_object_get(report->timings, "firstByte"));
    add_figure(report, "fcpMs", ", first paint", json_object_get(report->timings, "firstPaint"));
    add_figure(report, "lcpMs", "\nLCP", json_object_get(largest, "at"));
    if (!json_is_object(largest))
        g_string_append(report->out, "\nLCP: none was noted; reload the page");
    append_element(report, ": ", largest);
    if (json_get_filled(largest, "url"))
        append_url(report, " from ", json_get_text(largest, "url"));
}

static const json_t *unsized_picture(const Report *report, const json_t *request)
{
    size_t i;
    json_t *picture;
    json_array_foreach (json_object_get(report->timings, "unsized"), i, picture)
        if (json_member_is(picture, "url", json_get_text(request, "url")))
            return picture;
    return NULL;
}

/* A picture takes its room once its first bytes are in, so it may still be loading. */
static void append_cause(const Report *report, const json_t *shift)
{
    const json_t *latest = NULL, *request;
    double latest_end = at_of(shift) - CAUSE_WITHIN_MS;
    size_t i;
    json_array_foreach (json_object_get(report->timings, "requests"), i, request) {
        double end = at_of(request) + json_get_number(request, "ms", 0);
        if (unsized_picture(report, request) && at_of(request) < at_of(shift) &&
            end > at_of(shift) - CAUSE_WITHIN_MS) {
            append_element(report, " as ", unsized_picture(report, request));
            append_url(report, ", which has no height, came from ", json_get_text(request, "url"));
            return;
        }
        if (end > latest_end && end <= at_of(shift)) {
            latest = request;
            latest_end = end;
        }
    }
    if (latest)
        append_url(report, ", just after the end of ", json_get_text(latest, "url"));
}

/* CLS is the sum of the worst run of shifts that no input explains. */
static void report_shifts(const Report *report)
{
    json_auto_t *counted = json_array();
    double worst = 0, sum = 0, began = 0, last = 0;
    size_t i;
    json_t *shift;
    json_array_foreach (json_object_get(report->timings, "shifts"), i, shift) {
        if (json_get_bool(shift, "expected", false) || at_of(shift) < report->since)
            continue;
        if (!json_array_size(counted) || at_of(shift) - last >= SHIFT_GAP_MS ||
            at_of(shift) - began >= SHIFT_WINDOW_MS) {
            sum = 0;
            began = at_of(shift);
        }
        last = at_of(shift);
        sum += json_get_number(shift, "value", 0);
        worst = MAX(worst, sum);
        json_array_append(counted, shift);
    }
    json_object_set_new(report->figures, "cls", json_real(worst));
    g_string_append_printf(report->out, "\nCLS %.3f", worst);
    const json_t *largest = most(report, counted, "value");
    if (!largest)
        return;
    g_string_append_printf(report->out, ": the largest shift, at %.0f ms,",
                           at_of(largest) - report->since);
    append_element(report, " moved ", largest);
    append_cause(report, largest);
}

/* Of one interaction's events, which all last until the same paint, one has the slow handler. */
static void report_input(const Report *report)
{
    const json_t *inputs = json_object_get(report->timings, "inputs"),
                 *slowest = most(report, inputs, "ms"),
                 *busiest = most(report, inputs, "handlerMs");
    if (!slowest) {
        g_string_append(report->out, report->since > 0 ? "\nno interaction took 104 ms" : "");
        return;
    }
    const json_t *shown =
        json_get_number(busiest, "ms", 0) >= json_get_number(slowest, "ms", 0) - 16 ? busiest
                                                                                    : slowest;
    add_figure(report, "inpMs", "\nslowest interaction", json_object_get(slowest, "ms"));
    text_quote_cut(g_string_append(report->out, ": "), json_get_text(shown, "name"), 20);
    append_element(report, " on ", shown);
    g_string_append_printf(report->out, ", %.0f ms of it in handlers",
                           json_get_number(shown, "handlerMs", 0));
}

static void report_tasks(const Report *report)
{
    json_auto_t *scripts = json_array();
    int count = 0;
    double total_ms = 0;
    size_t i;
    json_t *frame;
    json_array_foreach (json_object_get(report->timings, "frames"), i, frame) {
        const json_t *longest = most(report, json_object_get(frame, "scripts"), "ms");
        /* What has no script of the page's is as likely our own look at it. */
        if (at_of(frame) + json_get_number(frame, "ms", 0) < report->since ||
            json_get_number(longest, "ms", 0) < 50)
            continue;
        count++;
        total_ms += json_get_number(frame, "ms", 0);
        json_array_extend(scripts, json_object_get(frame, "scripts"));
    }
    json_object_update_new(report->figures, json_pack("{s:i,s:o}", "longTasks", count, "longTaskMs",
                                                      json_rounded(total_ms)));
    const json_t *longest = most(report, scripts, "ms");
    if (!longest) {
        g_string_append(report->out, "\nno long task");
        return;
    }
    g_string_append_printf(
        report->out, "\nlong tasks: %d, %.0f ms in all; the longest script, %.0f ms, began with ",
        count, total_ms, json_get_number(longest, "ms", 0));
    append_url(report, "", json_get_filled(longest, "name") ?: json_get_text(longest, "invoker"));
    if (json_get_filled(longest, "url"))
        append_url(report, " in ", json_get_text(longest, "url"));
}

static void report_requests(const Report *report, const char *title, const char *key, double least,
                            bool blocking)
{
    json_auto_t *left = json_array();
    size_t i;
    json_t *request;
    json_array_foreach (json_object_get(report->timings, "requests"), i, request)
        if (at_of(request) >= report->since && json_get_number(request, key, 0) >= least &&
            json_get_bool(request, "blocking", false) == blocking)
            json_array_append(left, request);
    const json_t *worst = most(report, left, key);
    if (!worst)
        return;
    g_string_append_printf(report->out, "\n%s requests: %zu; the worst, %.0f ms and %.1f KB, is ",
                           title, json_array_size(left), json_get_number(worst, "ms", 0),
                           json_get_number(worst, "bytes", 0) / 1000);
    append_url(report, "", json_get_text(worst, "url"));
}

json_t *vitals_report(Page *page, bool of_last_action, GString *out, Deadline deadline,
                      GError **error)
{
    enum { SLACK_MS = 20 };
    drawing_keep(page);
    Document *document = NULL;
    json_auto_t *timings =
        document_call_main(page, &document, "readTimings", NULL, deadline, error);
    if (!timings)
        return NULL;
    g_autofree char *url = page_url(page);
    double ago_ms = (double)(clock_now_us() - network_last_action_us(page)) / 1000 + SLACK_MS;
    Report report = {page,
                     document,
                     url,
                     timings,
                     of_last_action ? MAX(0, json_get_number(timings, "now", 0) - ago_ms) : 0,
                     out,
                     json_object()};
    if (report.since <= 0)
        report_load(&report);
    report_shifts(&report);
    report_input(&report);
    report_tasks(&report);
    report_requests(&report, "render-blocking", "ms", 1, true);
    report_requests(&report, "slow", "ms", SLOW_MS, false);
    report_requests(&report, "heavy", "bytes", HEAVY_BYTES, false);
    return report.figures;
}
