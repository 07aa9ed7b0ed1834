#include "page/view/view.h"

#include "base/text.h"
#include "page/input/page_tools.h"
#include "page/loading.h"
#include "page/network/network.h"
#include "page/view/redraw.h"
#include "page/view/unreadable.h"

enum { DEEPEST_FRAME = 8, FOOTER_TOKENS = 45, STARTING_MS = 15000, GLANCE_MS = 200 };

typedef struct {
    Page *page;
    LookOptions options;
    Deadline deadline;
    json_t *top; /* the outermost frame's result, which gathers the others' changes and focus */
} Look;

/* Maps a frame's coordinates to those of the outermost one. */
typedef struct {
    Mapping mapping;
    int depth;
} Placement;

/* The look that a frame's document has been asked for ahead of its turn, if any. */
typedef struct {
    Document *child;
    CdpRequest *request;
} FrameLook;

static json_t *look_options(LookOptions options)
{
    return json_pack("{s:i,s:i,s:b,s:b,s:b}", "mostNodes", options.most_nodes, "id", options.root,
                     "whole", options.whole, "boxes", options.boxes, "changes", options.changes);
}

static void fill_frames(Look *look, Document *document, json_t *fact, Placement at);

static const char *why_unread(const GError *cause)
{
    switch (error_code(cause)) {
    case E_POLICY_DENIED:
        return "its origin is not allowed";
    case E_TIMEOUT:
        return "it is not responding";
    case E_FRAME_NOT_FOUND:
        return "it holds no page yet, or a file that the browser cannot show";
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

static json_t *frame_look_options(const Look *look, const json_t *fact)
{
    LookOptions options = look->options;
    options.root = options.most_nodes = 0;
    json_t *request = look_options(options);
    json_object_set(request, "clip", json_object_get(json_object_get(fact, "frame"), "clip"));
    return request;
}

static void fill_frame(Look *look, Document *parent, json_t *fact, FrameLook begun, Placement at)
{
    json_t *frame = json_object_get(fact, "frame");
    Deadline soon =
        deadline_within(look->deadline, look->options.whole ? PROBE_TIMEOUT_MS : FRAME_TIMEOUT_MS);
    g_autoptr(GError) cause = NULL;
    json_auto_t *tree = NULL;
    Document *child = NULL;
    /* The first try may only find out that the frame has moved on. */
    for (int tries = 0; tries < 2 && !tree && (!cause || error_code(cause) == E_STALE_TARGET);
         tries++) {
        g_clear_error(&cause);
        child = begun.request
                    ? begun.child
                    : document_child(look->page, parent, json_get_int(fact, "id", 0), soon, &cause);
        if (child)
            tree = document_read_begun(look->page, child, "look", frame_look_options(look, fact),
                                       g_steal_pointer(&begun.request), soon, &cause);
    }
    if (!tree) {
        json_object_set_new(fact, "unread", json_string(why_unread(cause)));
        return;
    }
    merge_changes(look, child, tree);
    if (json_get_bool(tree, "pdf", false)) {
        json_object_set_new(fact, "unread",
                            json_string("it shows a PDF; download its URL, or take a screenshot"));
        return;
    }
    json_array_extend(json_object_get(look->top, "onHover"), json_object_get(tree, "onHover"));
    if (json_get_bool(fact, "focused", false)) {
        json_object_del(fact, "focused");
        json_object_set(look->top, "focus", json_object_get(tree, "focus") ?: json_null());
        json_object_set(look->top, "selected", json_object_get(tree, "selected"));
        json_object_set_new(look->top, "focusDocument", json_integer(child->serial));
    }
    fill_frames(look, child, tree,
                (Placement){mapping_compose(at.mapping, mapping_of_frame(frame)), at.depth + 1});
    json_object_set(fact, "kids", json_object_get(tree, "kids"));
    json_object_set(fact, "scroll", json_object_get(tree, "scroll"));
    json_object_set_new(fact, "document", json_integer(child->serial));
}

/* Maps the boxes under `fact` to the outermost frame, and lists the frames that are to be read. */
static void find_frames(const Look *look, json_t *fact, Placement at, GPtrArray *frames)
{
    size_t i;
    json_t *kid;
    json_array_foreach (json_object_get(fact, "kids"), i, kid) {
        Point centre;
        if (at.depth && json_unpack(kid, "{s:[FF]}", "box", &centre.x, &centre.y) == 0) {
            centre = mapping_apply(at.mapping, centre);
            json_object_set_new(kid, "box", json_pack("[ff]", centre.x, centre.y));
        }
        if (!json_object_get(kid, "frame"))
            find_frames(look, kid, at, frames);
        else if (json_get_bool(look->top, "pdf", false))
            json_object_set_new(kid, "unread", json_string("it shows a PDF"));
        else if (at.depth < DEEPEST_FRAME)
            g_ptr_array_add(frames, kid);
        else
            json_object_set_new(kid, "unread", json_string("frames are nested too deeply"));
    }
}

static void fill_frames(Look *look, Document *document, json_t *fact, Placement at)
{
    g_autoptr(GPtrArray) frames = g_ptr_array_new();
    find_frames(look, fact, at, frames);
    g_autoptr(GArray) owners = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < frames->len; i++)
        g_array_append_val(owners, (int){json_get_int(frames->pdata[i], "id", 0)});
    document_meet_children(look->page, document, owners, look->deadline);
    g_autofree FrameLook *begun = g_new0(FrameLook, frames->len);
    for (guint i = 0; i < frames->len; i++) {
        Document *child = document_known_child(look->page, document, g_array_index(owners, int, i));
        if (child)
            begun[i] = (FrameLook){
                child, document_begin(child, "look", frame_look_options(look, frames->pdata[i]))};
    }
    for (guint i = 0; i < frames->len; i++)
        fill_frame(look, document, frames->pdata[i], begun[i], at);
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
    fill_frames(&look, document, tree, (Placement){MAPPING_NONE});
    loading_complete_summary(page, json_object_get(tree, "summary"));
    View *view = view_build(tree, document->serial);
    if (!options.root && !json_get_bool(tree, "stopped", false) && page->seen &&
        page->seen->document == view->document)
        redraw_follow(page, page->seen, view, deadline);
    return view;
}

View *view_take_paged(Page *page, LookOptions options, Paging paging, Deadline deadline,
                      GError **error)
{
    /* The last lines of a walk that has stopped may be parts of what would have been one. */
    enum { FEWEST_NODES = 1500, NODES_IN_A_LINE = 3, UNSURE_LINES = 100 };
    gint64 needed = (gint64)paging.offset + paging.limit + UNSURE_LINES;
    for (gint64 nodes = MAX(FEWEST_NODES, needed * NODES_IN_A_LINE);; nodes *= 4) {
        options.most_nodes = options.whole ? (int)MIN(nodes, G_MAXINT) : 0;
        View *view = view_take(page, options, deadline, error);
        if (!view || !json_get_bool(view->facts, "stopped", false) || view->lines->len > needed)
            return view;
        view_free(view);
    }
}

static bool is_starting(Page *page, const View *view)
{
    /* One that has drawn its frame may sit out a debounce, often of a second, before it fills that.
     */
    enum { BLANK_QUIET_MS = 500, HOLLOW_QUIET_MS = 1500 };
    bool hollow = json_get_bool(view->facts, "hollow", false);
    return (!view->lines->len || hollow) && json_get_bool(view->facts, "scripted", false) &&
           (json_get_bool(view->facts, "animated", false) ||
            network_is_fetching_code(page, hollow ? HOLLOW_QUIET_MS : BLANK_QUIET_MS));
}

View *view_take_started(Page *page, Deadline deadline, GError **error)
{
    Deadline patience = deadline_within(deadline, MIN(STARTING_MS, deadline_left_ms(deadline) / 2));
    View *view = view_take(page, (LookOptions){.changes = true}, deadline, error);
    bool is_new = view && (!page->seen || page->seen->document != view->document);
    /* Once it has begun to draw, it is given until it shows the same twice. */
    for (guint shown = 0, waited = 0;
         is_new && view && deadline_left_ms(patience) &&
         (is_starting(page, view) || (waited && view->lines->len != shown));
         waited++) {
        shown = view->lines->len;
        view_free(view);
        view = deadline_sleep(deadline, GLANCE_MS, "the page to start", error)
                   ? view_take(page, (LookOptions){.changes = true}, deadline, error)
                   : NULL;
    }
    return view;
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
        /* Written right to left, a page starts at its right end, and its position is negative. */
        g_string_append_printf(out, "%sacross %.0f-%.0f of %.0f px", down > 0 ? ", " : "",
                               ABS(left), ABS(left) + width, across + width);
    return down > 0 || across > 0;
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

/* Notes on what the lines cannot show. */
static void append_limits(const View *view, GString *out)
{
    const json_t *on_hover = json_object_get(view->facts, "onHover");
    for (size_t i = 0; i < json_array_size(on_hover); i++)
        text_quote_cut(g_string_append(out, i ? ", " : "\n(on hover, rows show "),
                       json_string_value(json_array_get(on_hover, i)), 30);
    if (json_array_size(on_hover))
        g_string_append(out, "; click one by name, or hover over its row)");
    if (json_get_bool(view->facts, "pdf", false))
        g_string_append(out, "\n" UNREADABLE_PDF);
    else if (json_get_number(view->facts, "painted", 0) > 0.15)
        g_string_append(out, "\n" UNREADABLE_CANVAS);
    if (view->lines->len && json_get_bool(view->facts, "hollow", false) &&
        json_get_bool(view->facts, "scripted", false))
        g_string_append(
            out, "\n(the main part is empty; if the application is still starting, look again)");
    if (json_get_bool(view->facts, "overflowed", false))
        g_string_append(out, "\n(the page goes on past 400,000 elements or 2,200 levels; read the "
                             "rest by selector)");
}

static bool has_scroll_container(const GPtrArray *lines)
{
    for (guint i = 0; i < lines->len; i++)
        if (line_scrolls(lines->pdata[i]))
            return true;
    return false;
}

Extent view_render(Page *page, View *view, Paging paging, const Binding *muted, GString *out)
{
    size_t start = out->len;
    append_header(page, view, out);
    g_autoptr(GString) limits = g_string_new(NULL);
    append_limits(view, limits);
    if (!paging.offset && !json_get_bool(view->facts, "part", false))
        page_tools_describe(page, limits);
    int budget = paging.max_tokens - text_tokens(out->str + start) - text_tokens(limits->str) -
                 FOOTER_TOKENS;
    g_auto(Listing) listing =
        budget_choose(view, paging.earlier, (Budget){budget, paging.limit, paging.spare_tokens});
    budget += listing.stretch;
    const GPtrArray *lines = listing.lines;
    Extent extent = {.total = (int)lines->len,
                     .goes_on = json_get_bool(view->facts, "stopped", false)};
    int next = paging.offset;
    for (; next < extent.total && extent.shown < paging.limit; next++, extent.shown++) {
        Line *line = lines->pdata[next];
        /* One line always goes out, so that paging moves on. */
        guint folded = GPOINTER_TO_UINT(g_hash_table_lookup(listing.folded, line));
        if ((budget -= budget_cost(line) + (folded ? 12 : 0)) < 0 && extent.shown)
            break;
        g_string_append_printf(out, "\n%*s", 2 * MIN(line->depth, 12), "");
        line_render(line, muted, page->refs, out);
        if (folded)
            g_string_append_printf(out, " (%u lines folded; act by name, or snapshot its ref)",
                                   folded);
        g_string_append(out, line->flags & LINE_COVERED   ? " covered"
                             : line->flags & LINE_FOCUSED ? " focused"
                                                          : "");
        guint stayed = GPOINTER_TO_UINT(g_hash_table_lookup(listing.stayed, line));
        if (stayed)
            g_string_append_printf(out, " (and the next %u lines, as before)", stayed);
        line->flags |= LINE_SHOWN;
    }
    extent.truncated = next < extent.total;
    if (extent.truncated)
        g_string_append_printf(out,
                               "\n... snapshot truncated (%d of %d nodes)%s; offset=%d gives the "
                               "next, or search by name",
                               extent.shown, extent.total,
                               extent.goes_on ? ", and the page goes on past those" : "", next);
    else if (!extent.total)
        g_string_append(out, json_get_bool(view->facts, "scripted", false) &&
                                     !json_get_bool(view->facts, "part", false)
                                 ? "\n(nothing is shown here; if the page's scripts are still "
                                   "starting, wait for its text, or look again)"
                                 : "\n(nothing is shown here)");
    else if (!extent.shown)
        g_string_append_printf(out, "\n(there are only %d lines; give a smaller offset)",
                               extent.total);
    else if (has_scroll_container(lines) &&
             (listing.clipped || json_get_bool(view->facts, "moreClipped", false)))
        g_string_append(out, "\n(scroll containers hold more; scroll one, or snapshot its ref)");
    if (listing.blocked)
        g_string_append_printf(out, "\n(%u lines behind the overlay are left out)",
                               listing.blocked);
    if (listing.decor)
        g_string_append_printf(out, "\n(%u pictures or invisible controls are left out)",
                               listing.decor);
    g_string_append(out, limits->str);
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
    return (Paging){.limit = page->settings->max_snapshot_nodes,
                    .max_tokens = DEFAULT_MAX_TOKENS,
                    .spare_tokens = SPARE_TOKENS};
}
