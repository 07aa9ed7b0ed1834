#include "trace/timeline_html.h"

#include "base/assets.h"
#include "policy/redact.h"

enum { HEADLINE_CHARS = 200 };

/* At most `most_chars` of it; all for a negative number. */
static void append_text(GString *out, const char *text, glong most_chars)
{
    g_autofree char *redacted = redact_text(text), *valid = g_utf8_make_valid(redacted, -1);
    if (most_chars >= 0 && g_utf8_strlen(valid, -1) > most_chars)
        *g_utf8_offset_to_pointer(valid, most_chars) = '\0';
    g_autofree char *escaped = g_markup_escape_text(valid, -1);
    g_string_append(out, escaped);
}

static void append_section(GString *out, const char *title, const char *text)
{
    if (!*text)
        return;
    g_string_append_printf(out, "<h2>%s</h2><pre>", title);
    append_text(out, text, -1);
    g_string_append(out, "</pre>");
}

static void append_picture(GString *out, const char *title, const char *base64, const json_t *mark)
{
    if (!base64 || base64[strspn(base64, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/=")])
        return;
    g_string_append_printf(out,
                           "<figure tabindex=0><figcaption>%s</figcaption><div><img alt=\"The page "
                           "%s this step\" loading=lazy src=\"data:image/jpeg;base64,",
                           title, *title == 'B' ? "before" : "after");
    g_string_append(g_string_append(out, base64), "\">");
    if (mark)
        g_string_append_printf(
            out, "<mark title=Target style=\"left:%g%%;top:%g%%;width:%g%%;height:%g%%\"></mark>",
            json_number_value(json_array_get(mark, 0)), json_number_value(json_array_get(mark, 1)),
            json_number_value(json_array_get(mark, 2)), json_number_value(json_array_get(mark, 3)));
    g_string_append(out, "</div></figure>");
}

static void append_step(GString *out, size_t number, const json_t *step, double first_ms)
{
    bool failed = json_get_bool(step, "failed", false);
    const char *reply = json_get_text(step, "reply");
    g_autofree char *headline = g_strndup(reply, strcspn(reply, "\n"));
    g_string_append_printf(out, "<details id=step-%zu%s><summary><b>%zu</b><code>", number,
                           failed ? " class=failed open" : "", number);
    append_text(out, json_get_text(step, "title"), -1);
    append_text(g_string_append(out, "</code><span>"), headline, HEADLINE_CHARS);
    g_string_append_printf(out, "</span><small>%s%d ms, at %.1f s</small></summary><p>",
                           json_get_string(step, "approvals") ? "approval, " : "",
                           json_get_int(step, "ms", 0),
                           (json_get_number(step, "at", 0) - first_ms) / 1000);
    append_text(out, json_get_text(step, "url"), HEADLINE_CHARS);
    g_string_append(out, "</p><section>");
    append_picture(out, "Before", json_get_string(step, "before"), json_object_get(step, "target"));
    append_picture(out, "After", json_get_string(step, "after"), NULL);
    g_string_append(out, "</section>");
    append_section(out, "Approvals", json_get_text(step, "approvals"));
    append_section(out, "Reply", reply);
    append_section(out, "Requests", json_get_text(step, "requests"));
    append_section(out, "Console", json_get_text(step, "console"));
    g_string_append(out, "</details>\n");
}

static void append_failures(GString *out, const json_t *steps)
{
    enum { MOST_LINKS = 20 };
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(steps); i++)
        if (json_get_bool(json_array_get(steps, i), "failed", false) && count++ < MOST_LINKS)
            g_string_append_printf(out, "%s <a href=#step-%zu>step %zu</a>",
                                   count > 1 ? "," : "Failed:", i + 1, i + 1);
    g_string_append(out, count > MOST_LINKS ? " and more." : count ? "." : "None failed.");
}

GString *timeline_html(const char *task, const char *note, const json_t *steps)
{
    double first_ms = json_get_number(json_array_get(steps, 0), "at", 0);
    g_autoptr(GDateTime) began = g_date_time_new_from_unix_utc((gint64)first_ms / 1000);
    g_autofree char *date = g_date_time_format(began, "%F %T UTC"),
                    *name = g_markup_escape_text(task, -1);
    GString *out = g_string_new(NULL);
    g_string_printf(
        out,
        "<!doctype html>\n<html lang=en><meta charset=utf-8><meta name=viewport "
        "content=\"width=device-width\">"
        "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; img-src data:; "
        "style-src 'unsafe-inline'\">"
        "<title>Task %s</title><style>%s</style>\n<h1>Task %s</h1><p>%zu steps, from %s. ",
        name, asset_text("src/trace/timeline.css"), name, json_array_size(steps), date);
    append_failures(out, steps);
    g_string_append_printf(out, " %s</p><main>\n", note);
    for (size_t i = 0; i < json_array_size(steps); i++)
        append_step(out, i + 1, json_array_get(steps, i), first_ms);
    return g_string_append(out, "</main></html>\n");
}
