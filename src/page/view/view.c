#include "page/view/view.h"

#include "base/text.h"
#include "page/loading.h"

enum { DEEPEST_FRAME = 8, FOOTER_TOKENS = 45 };

typedef struct {
    Page *page;
    LookOptions options;
    Deadline deadline;
    json_t *top; /* the outermost frame's result, which gathers the others' changes and focus */
} Look;

/* Maps a frame's coordinates to those of the outermost one. */
typedef struct {
    double x, y, scale;
    int depth;
} Placement;

static json_t *look_options(LookOptions options)
{
    return json_pack("{s:i,s:b,s:b,s:b}", "id", options.root, "whole", options.whole, "boxes",
                     options.boxes, "changes", options.changes);
}

static void fill_frames(Look *look, Document *document, json_t *fact, Placement at);

static const char *why_unread(const GError *cause)
{
    switch (error_code(cause)) {
    case E_POLICY_DENIED:
        return "its origin is not allowed";
    case E_TIMEOUT:
        return "it is not responding";
    case E_NAVIGATION:
        return "it failed to load, or was blocked";
    default:
        return "it is still loading";
    }
}

static void merge_changes(Look *look, Document *document, json_t *tree)
{
    json_t *changes = json_object_get(tree, "changes");
    if (!changes)
        return;
    json_object_set_new(changes, "document", json_integer(document->serial));
    json_array_append(json_object_get(look->top, "allChanges"), changes);
}

static void fill_frame(Look *look, Document *parent, json_t *fact, Placement at)
{
    json_t *frame = json_object_get(fact, "frame");
    LookOptions options = look->options;
    options.root = 0;
    Deadline soon =
        deadline_within(look->deadline, options.whole ? PROBE_TIMEOUT_MS : FRAME_TIMEOUT_MS);
    g_autoptr(GError) cause = NULL;
    json_auto_t *tree = NULL;
    Document *child = NULL;
    /* The first try may only find out that the frame has moved on. */
    for (int tries = 0; tries < 2 && !tree && (!cause || error_code(cause) == E_STALE_TARGET);
         tries++) {
        g_clear_error(&cause);
        child = document_child(look->page, parent, json_get_int(fact, "id", 0), soon, &cause);
        if (!child)
            continue;
        json_t *request = look_options(options);
        json_object_set(request, "clip", json_object_get(frame, "clip"));
        tree = document_read(look->page, child, "look", request, soon, &cause);
    }
    if (!tree) {
        json_object_set_new(fact, "unread", json_string(why_unread(cause)));
        return;
    }
    merge_changes(look, child, tree);
    if (json_get_bool(fact, "focused", false)) {
        json_object_del(fact, "focused");
        json_object_set(look->top, "focus", json_object_get(tree, "focus") ?: json_null());
        json_object_set(look->top, "selected", json_object_get(tree, "selected"));
        json_object_set_new(look->top, "focusDocument", json_integer(child->serial));
    }
    fill_frames(look, child, tree,
                (Placement){at.x + json_get_number(frame, "x", 0) * at.scale,
                            at.y + json_get_number(frame, "y", 0) * at.scale,
                            at.scale * json_get_number(frame, "scale", 1), at.depth + 1});
    json_object_set(fact, "kids", json_object_get(tree, "kids"));
    json_object_set(fact, "scroll", json_object_get(tree, "scroll"));
    json_object_set_new(fact, "document", json_integer(child->serial));
}

static void fill_frames(Look *look, Document *document, json_t *fact, Placement at)
{
    size_t i;
    json_t *kid;
    json_array_foreach (json_object_get(fact, "kids"), i, kid) {
        double x, y;
        if (at.depth && json_unpack(kid, "{s:[FF]}", "box", &x, &y) == 0)
            json_object_set_new(kid, "box",
                                json_pack("[ff]", at.x + x * at.scale, at.y + y * at.scale));
        if (!json_object_get(kid, "frame"))
            fill_frames(look, document, kid, at);
        else if (json_get_bool(fact, "pdf", false))
            json_object_set_new(kid, "unread", json_string("it shows a PDF"));
        else if (at.depth < DEEPEST_FRAME)
            fill_frame(look, document, kid, at);
        else
            json_object_set_new(kid, "unread", json_string("frames are nested too deeply"));
    }
}

View *view_take(Page *page, LookOptions options, Deadline deadline, GError **error)
{
    Document *document = options.document;
    json_auto_t *tree =
        document
            ? document_read(page, document, "look", look_options(options), deadline, error)
            : document_call_main(page, &document, "look", look_options(options), deadline, error);
    if (!tree)
        return NULL;
    Look look = {page, options, deadline, tree};
    json_object_set_new(tree, "allChanges", json_array());
    json_object_set_new(tree, "focusDocument", json_integer(document->serial));
    json_object_set_new(tree, "whole", json_boolean(options.whole));
    json_object_set_new(tree, "part", json_boolean(options.root != 0));
    merge_changes(&look, document, tree);
    fill_frames(&look, document, tree, (Placement){.scale = 1});
    loading_complete_summary(page, json_object_get(tree, "summary"));
    return view_build(tree, document->serial);
}

json_t *view_summary(const View *view)
{
    return json_object_get(view->facts, "summary");
}

void view_append_place(const json_t *summary, GString *out)
{
    enum { LONGEST_URL = 300 };
    const char *url = json_get_text(summary, "url");
    /* A cut inside the query could part a secret from the name that it is redacted by. */
    size_t length = strlen(url) > LONGEST_URL ? MIN(strcspn(url, "?#"), LONGEST_URL) : strlen(url);
    text_quote_cut(out, json_get_text(summary, "title"), 100);
    g_string_append_printf(out, " %.*s%s", (int)length, url, url[length] ? "…" : "");
}

bool view_append_position(const View *view, GString *out)
{
    double top = 0, down = 0, left = 0, across = 0;
    (void)json_unpack(view->facts, "{s:[FFFF]}", "scroll", &top, &down, &left, &across);
    const json_t *viewport = json_object_get(view_summary(view), "viewport");
    double height = json_get_number(viewport, "height", 0),
           width = json_get_number(viewport, "width", 0);
    if (down > 0)
        g_string_append_printf(out, "%.0f-%.0f of %.0f px", top, top + height, down + height);
    if (across > 0)
        g_string_append_printf(out, "%sacross %.0f-%.0f of %.0f px", down > 0 ? ", " : "", left,
                               left + width, across + width);
    return down > 0 || across > 0;
}

bool view_blocks(const View *view, const Line *line)
{
    return line->flags & LINE_COVERED && json_get_bool(view->facts, "overlay", false) &&
           !json_get_bool(view->facts, "whole", false);
}

static void append_header(Page *page, const View *view, GString *out)
{
    view_append_place(view_summary(view), out);
    g_autoptr(GString) position = g_string_new(NULL);
    if (json_get_bool(view->facts, "whole", false))
        g_string_append(out, json_get_bool(view->facts, "part", false) ? " (one part)"
                                                                       : " (whole page)");
    else if (view_append_position(view, position))
        g_string_append_printf(out, " (showing %s)", position->str);
    Loading loading = loading_now(page);
    if (loading.status >= 400)
        g_string_append_printf(out, " HTTP %d", loading.status);
    if (!json_member_is(view_summary(view), "readyState", "complete"))
        g_string_append(out, " still loading");
}

static int cost_of(const Line *line)
{
    return line_tokens(line) + (line->flags & (LINE_COVERED | LINE_FOCUSED) ? 2 : 0);
}

/* What is in sight comes first; what scroll containers clip gets the budget that is left. */
static GPtrArray *choose_lines(View *view, Paging paging, int budget, guint *blocked,
                               guint *dropped)
{
    int room = paging.limit;
    for (guint i = 0; i < view->lines->len && budget > 0; i++) {
        const Line *line = view->lines->pdata[i];
        if (!view_blocks(view, line) && !(line->flags & LINE_CLIPPED)) {
            budget -= cost_of(line);
            room--;
        }
    }
    GPtrArray *chosen = g_ptr_array_new();
    for (guint i = 0; i < view->lines->len; i++) {
        Line *line = view->lines->pdata[i];
        if (view_blocks(view, line)) {
            ++*blocked;
        } else if (line->flags & LINE_CLIPPED &&
                   (budget <= 0 || (budget -= cost_of(line)) < 0 || --room < 0)) {
            ++*dropped;
        } else {
            g_ptr_array_add(chosen, line);
        }
    }
    return chosen;
}

Extent view_render(Page *page, View *view, Paging paging, const Binding *muted, GString *out)
{
    size_t start = out->len;
    append_header(page, view, out);
    int budget = paging.max_tokens - text_tokens(out->str + start) - FOOTER_TOKENS;
    guint blocked = 0, dropped = 0;
    g_autoptr(GPtrArray) lines = choose_lines(view, paging, budget, &blocked, &dropped);
    Extent extent = {.total = (int)lines->len};
    int next = paging.offset;
    for (; next < extent.total && extent.shown < paging.limit; next++, extent.shown++) {
        Line *line = lines->pdata[next];
        /* One line always goes out, so that paging moves on. */
        if ((budget -= cost_of(line)) < 0 && extent.shown)
            break;
        g_string_append_printf(out, "\n%*s", 2 * MIN(line->depth, 12), "");
        line_render(line, muted, page->refs, out);
        g_string_append(out, line->flags & LINE_COVERED   ? " covered"
                             : line->flags & LINE_FOCUSED ? " focused"
                                                          : "");
        line->flags |= LINE_SHOWN;
    }
    extent.truncated = next < extent.total;
    if (extent.truncated)
        g_string_append_printf(out,
                               "\n... snapshot truncated (%d of %d nodes); offset=%d gives the "
                               "next, or search by name",
                               extent.shown, extent.total, next);
    else if (!extent.total)
        g_string_append(out, "\n(nothing is shown here)");
    else if (!extent.shown)
        g_string_append_printf(out, "\n(there are only %d lines; give a smaller offset)",
                               extent.total);
    else if (dropped || json_get_bool(view->facts, "moreClipped", false))
        g_string_append(out, "\n(scroll containers hold more; scroll one, or snapshot its ref)");
    if (blocked)
        g_string_append_printf(out, "\n(%u lines behind the overlay are left out)", blocked);
    if (json_get_bool(view->facts, "pdf", false))
        g_string_append(out, "\n(this is a PDF, whose text cannot be read here; download its URL, "
                             "or take a screenshot)");
    if (json_get_bool(view->facts, "overflowed", false))
        g_string_append(out,
                        "\n(the page goes on past 400,000 elements; read the rest by selector)");
    return extent;
}

void view_remember(Page *page, View *view)
{
    view_free(page->seen);
    page->seen = view;
}

guint view_next_version(Page *page)
{
    return ++page->snapshots;
}

Paging view_default_paging(const Page *page)
{
    return (Paging){.limit = page->settings->max_snapshot_nodes, .max_tokens = DEFAULT_MAX_TOKENS};
}
