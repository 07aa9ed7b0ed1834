#include "page/report/report_parts.h"

#include "base/text.h"

enum { MOST_ELSEWHERE = 4, MOST_FLASHES = 2 };

static void append_classes(GString *out, char sign, const char *these, const char *but_not)
{
    g_auto(GStrv) names = g_strsplit_set(these, " \t\n", 60);
    g_auto(GStrv) others = g_strsplit_set(but_not, " \t\n", 60);
    for (int i = 0, count = 0; names[i] && count < 4; i++) {
        if (*names[i] && !g_strv_contains((const char *const *)others, names[i])) {
            g_string_append_printf(out, " %c", sign);
            text_quote_cut(out, names[i], 40);
            count++;
        }
    }
}

static void append_look(Report *report, const json_t *look)
{
    GString *out = report->out;
    if (json_get_bool(look, "onTarget", false) && report->options.target) {
        g_string_append_printf(out, "\n~ e%u", report->options.target->ref);
    } else {
        g_string_append(out, "\nrestyled ");
        text_quote(out, json_get_filled(look, "text") ?: json_get_text(look, "tag"));
        g_string_append_c(out, ':');
    }
    size_t i;
    json_t *attribute;
    json_array_foreach (json_object_get(look, "attributes"), i, attribute) {
        g_string_append_printf(out, " %s", json_string_value(attribute));
        if (g_strcmp0(json_string_value(attribute), "class") == 0) {
            append_classes(out, '+', json_get_text(look, "now"), json_get_text(look, "was"));
            append_classes(out, '-', json_get_text(look, "was"), json_get_text(look, "now"));
        } else {
            g_string_append(out, " changed");
        }
    }
}

void hidden_changes_append_redrawn(Report *report, Deadline deadline)
{
    const Binding *target = report->options.target;
    Document *document = document_find(report->page, target->document);
    json_auto_t *identity =
        document ? document_call(report->page, document, "identify",
                                 json_pack("{s:i,s:b}", "id", target->id, "byText", false),
                                 deadline_within(deadline, FRAME_TIMEOUT_MS), NULL)
                 : NULL;
    const char *was = report->options.classes,
               *now = json_get_string(json_object_get(identity, "fact"), "classes");
    if (!was || !now || g_str_equal(was, now))
        return;
    json_auto_t *look = json_pack("{s:b,s:[s],s:s,s:s}", "onTarget", true, "attributes", "class",
                                  "was", was, "now", now);
    append_look(report, look);
}

static bool view_holds_text(const View *view, const char *text)
{
    g_autofree char *quoted = text_quoted(text, G_MAXLONG);
    for (guint i = 0; i < view->lines->len; i++) {
        const Line *line = view->lines->pdata[i];
        if (line->flags & LINE_SHOWN && strstr(line->text, quoted))
            return true;
    }
    return false;
}

void hidden_changes_append_unseen(Report *report, bool target_told)
{
    size_t i, j;
    json_t *changes, *item;
    int room = MOST_ELSEWHERE;
    for (int urgent = 1; urgent >= 0; urgent--) {
        json_array_foreach (json_object_get(report->after->facts, "allChanges"), i, changes) {
            const json_t *elsewhere = json_object_get(changes, "elsewhere");
            /* The page has been replaced, and any few words from further down would be noise. */
            if (!urgent && report->gave_view && json_array_size(elsewhere) > MOST_ELSEWHERE)
                continue;
            json_array_foreach (elsewhere, j, item) {
                const char *text = json_get_text(item, "text");
                if (json_get_bool(item, "urgent", false) != urgent || !*text ||
                    view_holds_text(report->after, text) || room-- <= 0)
                    continue;
                text_quote(g_string_append(report->out, "\n+ "), text);
                g_string_append(report->out, " (off screen)");
            }
        }
    }
    if (room < 0)
        g_string_append(report->out, "\n(and more off screen)");
    json_array_foreach (json_object_get(report->after->facts, "allChanges"), i, changes) {
        json_array_foreach (json_object_get(changes, "looks"), j, item)
            if (json_get_bool(item, "onTarget", false) && !target_told)
                append_look(report, item);
        if (*json_get_text(changes, "drawn"))
            text_quote_cut(g_string_append(report->out, "\n+ "), json_get_text(changes, "drawn"),
                           160);
    }
}

static bool has_canvas(const View *view)
{
    for (guint i = 0; i < view->lines->len; i++) {
        const Line *line = view->lines->pdata[i];
        if (line->bindings->len &&
            g_str_equal(g_array_index(line->bindings, Binding, 0).role, "canvas"))
            return true;
    }
    return false;
}

/* What came and went between the two views. */
static void append_passing(Report *report, const json_t *changes)
{
    const json_t *flashes = json_object_get(changes, "flashes"),
                 *invalid = json_object_get(changes, "invalid");
    size_t count = json_array_size(flashes);
    for (size_t i = count - MIN(count, MOST_FLASHES); i < count; i++) {
        text_quote(g_string_append(report->out, "\nshown for a moment: "),
                   json_string_value(json_array_get(flashes, i)) ?: "");
    }
    if (!invalid)
        return;
    g_string_append(report->out, json_get_bool(invalid, "hidden", false)
                                     ? "\nthe form fails its check, at the hidden "
                                     : "\nthe form fails its check, at ");
    describe_with_ref(json_object_get(invalid, "fact"), json_get_int(changes, "document", 0),
                      report->page->refs, report->out);
    text_quote(g_string_append(report->out, ": "), json_get_text(invalid, "message"));
}

void hidden_changes_append_verdict(Report *report, guint untold, guint tickers, Deadline deadline)
{
    size_t start = report->out->len, i, j;
    json_t *changes, *look;
    json_array_foreach (json_object_get(report->after->facts, "allChanges"), i, changes) {
        untold += json_get_int(changes, "unseen", 0) + json_get_int(changes, "removals", 0);
        if (!report->muted)
            append_passing(report, changes);
        json_array_foreach (json_object_get(changes, "looks"), j, look)
            if (!json_get_bool(look, "onTarget", false) && !report->muted)
                append_look(report, look);
    }
    static const char canvas_note[] =
        "\nno text or control changed; only a screenshot shows whether the canvas did";
    if (report->out->len > start && has_canvas(report->after))
        g_string_append(report->out, canvas_note);
    if (report->out->len > start || report->options.other_news)
        return;
    /* What the page fetched is then the only sign that it did anything. */
    report_events(report->page, true, report->out);
    Document *document = document_find(report->page, report->after->document);
    json_auto_t *restyled = document && report->options.target
                                ? document_call(report->page, document, "mayBeRestyled", NULL,
                                                deadline_within(deadline, FRAME_TIMEOUT_MS), NULL)
                                : NULL;
    if (json_is_true(restyled))
        g_string_append(
            report->out,
            "\nno text or control changed, but the looks may have; only a screenshot shows that");
    else if (untold)
        g_string_append(report->out, "\nnothing on screen changed, but something out of sight did");
    else if (has_canvas(report->after))
        g_string_append(report->out, canvas_note);
    else
        g_string_append(report->out,
                        tickers ? "\nno visible change, tickers aside" : "\nno visible change");
}

void hidden_changes_append_focus(Report *report, bool only_news)
{
    const json_t *was = json_object_get(report->before->facts, "focus"),
                 *now = json_object_get(report->after->facts, "focus");
    guint document = json_get_int(report->after->facts, "focusDocument", 0);
    int id = json_get_int(now, "id", 0);
    const Binding *target = report->options.target;
    bool moved = id != json_get_int(was, "id", 0) ||
                 (id && (int)document != json_get_int(report->before->facts, "focusDocument", 0));
    bool on_target = target && target->document == document && target->id == id;
    /* That a pressed button has focus is no news, but that a field has it may be. */
    bool takes_text = json_object_get(now, "value") || json_object_get(now, "secret");
    bool is_control = role_is_control(json_get_text(now, "role"));
    if (moved && id && (on_target ? takes_text && only_news : is_control || only_news)) {
        g_string_append(report->out, "\nfocus: ");
        describe_with_ref(now, document, report->page->refs, report->out);
    } else if (moved && !id &&
               (json_object_get(was, "value") || json_object_get(was, "secret") || !target)) {
        g_string_append(report->out, "\nfocus: none");
    }
    const char *selected = json_get_text(report->after->facts, "selected");
    if (!report->muted && !g_str_equal(selected, json_get_text(report->before->facts, "selected")))
        *selected ? text_quote(g_string_append(report->out, "\nselection: "), selected)
                  : (void)g_string_append(report->out, "\nselection: none");
}
