#include "page/extract/rows.h"

#include <math.h>

#include "base/text.h"
#include "page/extract/feed.h"
#include "page/extract/row_state.h"
#include "page/network/network.h"
#include "page/network/sockets.h"
#include "page/report/settle.h"

enum {
    POLL_MS = 3000,       /* how long a request that may be a poll is waited for */
    MORE_ROWS_MS = 15000, /* how long the next rows may take to come */
    TIMERS_MS = 6000,     /* a little more than the longest timer that the hook counts for us */
    REST_MS = 3000,       /* how long a feed may ignore its end between two batches */
    GLANCE_MS = 300,
    IDLE_TURNS = 20, /* of the wheel, with no new row */
};

/* What a turn of the wheel has done to the rows; see the probe's compareViews. */
typedef enum { MOTION_STILL, MOTION_MOVED, MOTION_ALIKE, MOTION_APART } Motion;

/* The rows that are drawn at one height, gathered across the whole width. */
typedef struct {
    json_t *last;   /* the probe's latest answer */
    GTree *indexed; /* index -> {y, busy, cells: {column: cell}} */
    GTree *placed;  /* the same by `y`, for rows with no index whose columns are virtual */
    int passed;
    Motion motion;
} Band;

static void band_clear(Band *band)
{
    g_clear_pointer(&band->last, json_decref);
    g_clear_pointer(&band->indexed, g_tree_unref);
    g_clear_pointer(&band->placed, g_tree_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Band, band_clear)

bool rows_begin(RowReader *reader, json_t *set, Deadline deadline, GError **error)
{
    json_decref(reader->set);
    reader->set = json_incref(set);
    reader->document = document_find(reader->page, json_get_int(set, "document", 0));
    reader->last_index = 0;
    if (!reader->document)
        return error_set(error, E_STALE_TARGET,
                         "the page was replaced while it was read; try again");
    json_auto_t *begun = document_call(reader->page, reader->document, "beginRows",
                                       json_incref(set), deadline, error);
    return begun != NULL;
}

void rows_end(RowReader *reader)
{
    if (reader->document && document_find(reader->page, reader->document->serial))
        document_send(reader->document, "endRows", NULL);
    g_clear_pointer(&reader->set, json_decref);
    g_clear_pointer(&reader->notice, g_free);
}

static int compare_numbers(const void *a, const void *b, G_GNUC_UNUSED void *data)
{
    return (GPOINTER_TO_INT(a) > GPOINTER_TO_INT(b)) - (GPOINTER_TO_INT(a) < GPOINTER_TO_INT(b));
}

/* A row may be drawn in several pieces, and with other columns at each stop. */
static void merge_row(GTree *rows, int key, json_t *row)
{
    json_t *whole = g_tree_lookup(rows, GINT_TO_POINTER(key));
    if (!whole) {
        whole = json_pack("{s:O,s:{}}", "y", json_object_get(row, "y"), "cells");
        g_tree_insert(rows, GINT_TO_POINTER(key), whole);
    }
    if (json_get_bool(row, "busy", false))
        json_object_set(whole, "busy", json_true());
    size_t i;
    json_t *cell;
    json_array_foreach (json_object_get(row, "cells"), i, cell) {
        g_autofree char *column = json_to_text(json_array_get(cell, 0));
        json_object_set(json_object_get(whole, "cells"), column, cell);
        if (json_string_length(json_array_get(cell, 1)))
            json_object_set(whole, "filled", json_true());
    }
}

/* Takes `request`. A row under the pointer may show its actions in place of its data. */
static json_t *read_at_rest(RowReader *reader, json_t *request, Deadline deadline, GError **error)
{
    json_auto_t *again = json_copy(request);
    json_t *answer =
        document_call(reader->page, reader->document, "readRows", request, deadline, error);
    if (!json_get_bool(answer, "hovered", false))
        return answer;
    json_decref(answer);
    /* Out by the side, since a page may take the top for its reader leaving. */
    (void)cdp_do(reader->page->session, "Input.dispatchMouseEvent",
                 json_pack("{s:s,s:i,s:i}", "type", "mouseMoved", "x", -1, "y", 100),
                 deadline_within(deadline, POLL_MS), NULL);
    json_object_set(again, "away", json_true());
    return document_call(reader->page, reader->document, "readRows", json_incref(again), deadline,
                         error);
}

/* Takes `request`. Rows with no index have been told apart already, and are passed on at once. */
static bool read_stop(RowReader *reader, Band *band, json_t *request, Deadline deadline,
                      GError **error)
{
    json_object_update_new(request, json_pack("{s:i,s:b}", "after", reader->last_index, "headers",
                                              !reader->has_headers));
    json_decref(band->last);
    band->last = read_at_rest(reader, request, deadline, error);
    if (!band->last)
        return false;
    if (json_get_bool(band->last, "lost", false))
        return error_set(error, E_STALE_TARGET,
                         "the page took the table away while it was read; look, and try again");
    static const char *const motions[] = {"still", "moved", "alike", "apart"};
    for (Motion motion = MOTION_MOVED; motion <= MOTION_APART; motion++)
        band->motion =
            json_member_is(band->last, "motion", motions[motion]) ? motion : band->motion;
    reader->folded |= json_get_bool(band->last, "folded", false);
    /* Rows that were fetched make the list longer. */
    reader->batches += json_get_number(band->last, "end", 0) > reader->extent;
    reader->extent = json_get_number(band->last, "end", 0);
    size_t i;
    json_t *row, *headers = json_object_get(band->last, "headers");
    json_array_foreach (headers, i, row)
        if (!json_get_bool(row, "apart", false)) /* titles over a list are none of its items */
            reader->header_rows = MAX(reader->header_rows, json_get_int(row, "index", 0));
    if (headers && !reader->sink.headers(headers, reader->sink.data, error))
        return false;
    if (json_get_int(band->last, "total", 0) > 0)
        reader->total = json_get_int(band->last, "total", 0) - reader->header_rows;
    json_array_foreach (json_object_get(band->last, "rows"), i, row) {
        if (json_get_int(row, "index", 0))
            merge_row(band->indexed, json_get_int(row, "index", 0), row);
        else if (json_get_bool(band->last, "sideways", false))
            merge_row(band->placed, (int)lround(json_get_number(row, "y", 0)), row);
        else if (band->passed++,
                 !reader->sink.row(json_object_get(row, "cells"), reader->sink.data, error))
            return false;
    }
    return true;
}

static double measure(const Band *band, const char *key)
{
    return json_get_number(band->last, key, 0);
}

static bool lacks_columns(const Band *band)
{
    size_t columns = MAX(json_get_int(band->last, "columns", 0), 0);
    for (GTreeNode *node = g_tree_node_first(band->indexed); node; node = g_tree_node_next(node))
        if (!columns ||
            json_object_size(json_object_get(g_tree_node_value(node), "cells")) < columns)
            return true;
    return g_tree_nnodes(band->placed);
}

static bool pass_merged(RowReader *reader, json_t *row, GError **error)
{
    json_auto_t *cells = json_array();
    const char *column;
    json_t *cell;
    json_object_foreach (json_object_get(row, "cells"), column, cell)
        json_array_append(cells, cell);
    return reader->sink.row(cells, reader->sink.data, error);
}

/* Goes from the side that the grid is at to the other, so that no stop is spent on the way back. */
static bool read_across(RowReader *reader, Band *band, Deadline deadline, GError **error)
{
    double right = measure(band, "right"), width = measure(band, "width"),
           left = measure(band, "left");
    if (right < 1 || width < 1 || !lacks_columns(band))
        return true;
    /* Pinned columns may cover part of the width, so the stops overlap. */
    int stops = (int)ceil(right / (0.7 * width));
    bool backwards = left > right / 2;
    for (int i = left < 1 || left > right - 1 ? 1 : 0; i <= stops && lacks_columns(band); i++) {
        double to = right * (backwards ? stops - i : i) / stops;
        if (!read_stop(reader, band, json_pack("{s:f}", "left", to), deadline, error))
            return false;
    }
    return true;
}

static bool read_band(RowReader *reader, Band *band, json_t *request, Deadline deadline,
                      GError **error)
{
    band->indexed = g_tree_new_full(compare_numbers, NULL, NULL, (GDestroyNotify)json_decref);
    band->placed = g_tree_new_full(compare_numbers, NULL, NULL, (GDestroyNotify)json_decref);
    if (!read_stop(reader, band, request, deadline, error))
        return false;
    json_auto_t *first = json_incref(band->last);
    if (!read_across(reader, band, deadline, error))
        return false;
    for (GTreeNode *node = g_tree_node_first(band->placed); node; node = g_tree_node_next(node))
        if (band->passed++, !pass_merged(reader, g_tree_node_value(node), error))
            return false;
    /* The later stops saw only these rows, and know nothing of what follows them. */
    if (g_tree_nnodes(band->placed))
        json_object_update(band->last, first);
    return true;
}

static bool is_unfinished(const json_t *row)
{
    return json_object_get(row, "busy") || !json_object_get(row, "filled");
}

/* Passes on rows in order. Unless `resigned`, it stops before a gap or a row that is still blank.
 */
static bool pass_indexed(RowReader *reader, Band *band, bool resigned, GError **error)
{
    for (GTreeNode *node = g_tree_node_first(band->indexed); node; node = g_tree_node_next(node)) {
        int index = GPOINTER_TO_INT(g_tree_node_key(node));
        json_t *row = g_tree_node_value(node);
        int gap = reader->last_index ? index - reader->last_index - 1 : 0;
        if ((gap || is_unfinished(row)) && (!resigned || (gap && band->passed)))
            break;
        reader->missed += gap + (json_object_get(row, "busy") != NULL);
        reader->last_index = index;
        band->passed++;
        json_object_set(band->last, "reached", json_object_get(row, "y"));
        if (!json_object_get(row, "busy") && !pass_merged(reader, row, error))
            return false;
    }
    return true;
}

bool rows_are_awaited(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return network_awaited(page->network);
}

/* A feed that asks for page after page looks like a poll, which settling does not wait for. */
static bool await_calls(Page *page, const Cause *cause, Deadline deadline)
{
    return network_await_calls(page, cause->since_us - G_USEC_PER_SEC,
                               deadline_within(deadline, POLL_MS));
}

/* Waits for whatever else the scrolling has started. */
static bool await_rows(RowReader *reader, Cause *cause, int cap_ms, Deadline deadline,
                       GError **error)
{
    Page *page = reader->page;
    g_autoptr(GString) pending = g_string_new(NULL);
    if (!settle_wait(page, cause, cap_ms, pending, deadline, error) ||
        (rows_are_awaited(page) &&
         !settle_wait(page, cause, MORE_ROWS_MS, pending, deadline, error)))
        return false;
    reader->doubt = rows_are_awaited(page) ? "a request for more rows got no answer" : NULL;
    return true;
}

typedef struct {
    double top;     /* where to read next */
    double reached; /* the place of the last row that was passed on */
    int idle;       /* reads in a row that brought nothing, with a wait between them */
    Feed feed;
    gint64 began_ms;                                 /* on the wall clock */
    enum { END_UNSHOWN, END_SHOWN, END_JUDGED } end; /* since the last new row */
    Deadline rest;                                   /* from END_SHOWN on */
} Course;

/* Numbered rows show a gap, so for them the next stop counts on the rows that the list draws above
 * its top. Others must overlap what was read. */
static double next_top(const Band *band, const Course *course, bool numbered)
{
    double top = measure(band, "top"), height = measure(band, "height");
    if (numbered && band->passed)
        return course->reached + CLAMP(top - measure(band, "from"), 0, 2 * height);
    if (!json_object_get(band->last, "to") || measure(band, "to") < top)
        return measure(band, "end");
    return MAX(measure(band, "to") - height / 4, top + height / 2);
}

/* Shows the page the end of the list, waits for what that brings, and weighs what is seen there. It
 * counts only if the next read has no new rows. */
static bool try_end(RowReader *reader, Cause *cause, Course *course, bool scrolls,
                    Deadline deadline, GError **error)
{
    Page *page = reader->page;
    if (course->end == END_SHOWN && !deadline_sleep(deadline, GLANCE_MS, "more rows", error))
        return false;
    json_auto_t *shown = document_call(page, reader->document, "showEnd", NULL, deadline, error);
    if (!shown)
        return false;
    /* Under a list that has no end to be scrolled to, an older request is only a long poll. */
    bool answered = await_calls(page, cause, deadline) &&
                    (!scrolls || network_await_calls(page, 0, deadline_in(0, NULL)));
    if (!await_rows(reader, cause, TIMERS_MS, deadline, error))
        return false;
    if (course->end == END_UNSHOWN)
        course->rest = deadline_within(deadline, REST_MS);
    bool has_rested = !deadline_left_ms(course->rest);
    bool grew = course->feed.growths, busy = json_get_bool(shown, "busy", false);
    reader->end = !grew ? NULL
                  : json_get_bool(shown, "saysEnd", false)
                      ? "the page says that there are no more"
                      : feed_find_end(&course->feed, page, course->began_ms, deadline);
    /* Only a timer or a message could bring more now, since nothing was asked for. */
    if (grew && !reader->end && answered && has_rested && !json_get_bool(shown, "putOff", true) &&
        sockets_use(page, deadline) == SOCKETS_NONE)
        reader->end = "the feed was shown its end for 3 s, and asked for nothing more";
    reader->unproven =
        scrolls && !json_get_bool(shown, "drawn", false)
            ? "the browser drew no frame, so the page may not know that its end was reached"
        : busy        ? "the list shows that it is still loading"
        : reader->end ? NULL
        : !answered   ? "a request that may bring more rows is still open"
        : grew
            ? "the list grew as it was scrolled, and nothing shows that this is its end; look there"
            : NULL;
    bool may_go_on = reader->unproven && (grew || busy) && !reader->doubt;
    course->end = may_go_on && !has_rested ? END_SHOWN : END_JUDGED;
    return true;
}

/* `moved` may be NULL. */
static bool turn_wheel(RowReader *reader, double share, bool begins, bool *moved, Deadline deadline,
                       GError **error)
{
    json_auto_t *answer =
        document_call(reader->page, reader->document, "turnWheel",
                      json_pack("{s:f,s:b}", "share", share, "begins", begins), deadline, error);
    if (moved)
        *moved = json_is_true(answer);
    return answer != NULL;
}

static bool wheel_to_top(RowReader *reader, Deadline deadline, GError **error)
{
    enum { SHARE = -50, MOST_TURNS = 500 };
    bool moved = true;
    for (int turns = 0; moved && turns < MOST_TURNS; turns++)
        if (!turn_wheel(reader, SHARE, true, &moved, deadline, error))
            return false;
    if (moved)
        reader->flaw = "the wheel did not reach the list's top";
    return true;
}

/* Passes on the rows that only the wheel brings, and counts them in `passed`. A turn that leaves no
 * row in view that was read is half taken back. */
static bool sweep_by_wheel(RowReader *reader, Cause *cause, int *passed, Deadline deadline,
                           GError **error)
{
    double step = 0.5, turn = step;
    for (int idle = 0, stills = 0, turns = 0; idle < IDLE_TURNS; turns++) {
        /* A script may ignore a turn that follows another too soon. */
        if ((stills && !deadline_sleep(deadline, GLANCE_MS, "more rows", error)) ||
            !turn_wheel(reader, turn, !turns, NULL, deadline, error) ||
            !cdp_sync(reader->page->session.cdp, deadline, error))
            return false;
        bool has_asked = rows_are_awaited(reader->page);
        g_auto(RowState) state = {0};
        g_auto(Band) band = {0};
        if (((has_asked || stills) && !await_rows(reader, cause, TIMERS_MS, deadline, error)) ||
            (reader->is_wheeled &&
             !row_state_await(reader->page, reader->document, &state, deadline, error)) ||
            !read_band(reader, &band, json_pack("{s:b}", "wheeled", true), deadline, error) ||
            !pass_indexed(reader, &band, stills, error))
            return false;
        *passed += band.passed;
        reader->is_wheeled |= band.passed || band.motion == MOTION_APART;
        idle = band.passed ? 0 : idle + 1;
        if (band.motion == MOTION_ALIKE)
            reader->flaw = "rows that are alike could not be counted as the wheel moved them";
        stills = band.motion == MOTION_STILL && !band.passed && turn > 0 ? stills + 1 : 0;
        /* What has been fetched meanwhile may be drawn only at the next turn. */
        if (stills > (has_asked || reader->is_wheeled) || reader->doubt ||
            (state.loading && !band.passed))
            return true;
        step /= band.motion == MOTION_APART ? 2 : 1;
        turn = band.motion == MOTION_APART ? -step : step;
    }
    reader->doubt = "the wheel moves the rows, and they could not be followed";
    return true;
}

static bool sweep(RowReader *reader, Cause *cause, Course course, Deadline deadline, GError **error)
{
    for (;;) {
        g_auto(Band) band = {0};
        if (!read_band(reader, &band,
                       course.top < 0 ? json_object() : json_pack("{s:f}", "top", course.top),
                       deadline, error))
            return false;
        reader->has_headers |= band.passed || g_tree_nnodes(band.indexed);
        if (!pass_indexed(reader, &band, course.idle >= 2, error))
            return false;
        course.reached = json_get_number(band.last, "reached", course.reached);
        course.top = -1;
        course.end = band.passed ? END_UNSHOWN : course.end;
        if (band.passed && !g_tree_nnodes(band.indexed) && course.feed.bottom > 0 &&
            measure(&band, "from") - course.feed.bottom > measure(&band, "height") / 2)
            reader->flaw = "a stretch of the list drew no rows as it was scrolled; harvest again";
        feed_note_rows(&course.feed, band.passed, measure(&band, "to"), measure(&band, "end"));
        bool numbered = g_tree_nnodes(band.indexed),
             at_end = measure(&band, "top") > measure(&band, "end") - 1;
        if (json_get_bool(band.last, "more", false) && band.passed)
            continue;
        if (band.passed && (numbered || !rows_are_awaited(reader->page))) {
            course.idle = 0;
            course.top = next_top(&band, &course, numbered);
        } else if (numbered && !course.idle++) {
            course.top =
                MAX(course.reached - measure(&band, "height") / 2, 0); /* it went too far */
        } else if (numbered || band.passed || !course.idle++) {
            course.idle = band.passed ? 0 : course.idle;
            await_calls(reader->page, cause, deadline);
            if (!await_rows(reader, cause, reader->page->settings->settle_timeout_ms, deadline,
                            error))
                return false;
        } else if (at_end && (course.end == END_JUDGED || reader->doubt)) {
            int wheeled = 0;
            if (!reader->doubt && !sweep_by_wheel(reader, cause, &wheeled, deadline, error))
                return false;
            if (!wheeled || reader->doubt)
                return true;
            course.end = END_UNSHOWN;
        } else if (at_end) {
            if (!try_end(reader, cause, &course, measure(&band, "end") >= 1, deadline, error))
                return false;
        } else {
            course.idle = 0;
            course.top = next_top(&band, &course, false);
        }
    }
}

/* Weighs what the set shows once no more rows come. */
static bool judge_rest(RowReader *reader, gint64 began_ms, Deadline deadline, GError **error)
{
    g_auto(RowState) state = {0};
    if (!row_state_read(reader->page, reader->document, &state, deadline, error))
        return false;
    if (state.notice && !state.empty)
        replace_string(&reader->notice, g_steal_pointer(&state.notice));
    if (state.cut_off)
        reader->flaw = "its box has room for more rows, which neither scrolling nor the wheel drew";
    reader->flaw = feed_find_failure(reader->page, began_ms, deadline) ?: reader->flaw;
    if (state.loading)
        reader->flaw = "the list shows that it is still loading";
    return true;
}

bool rows_sweep(RowReader *reader, bool from_top, Deadline deadline, GError **error)
{
    Cause cause;
    gint64 began_ms = g_get_real_time() / 1000;
    if (!settle_begin(reader->page, &cause, reader->document, 0, TYPING_TIMER_MS, deadline, error))
        return false;
    bool may_be_wheeled = from_top && (!reader->batches || reader->is_wheeled);
    reader->batches++;
    bool ended =
        (!may_be_wheeled || wheel_to_top(reader, deadline, error)) &&
        sweep(reader, &cause, (Course){from_top ? 0 : -1, .began_ms = began_ms}, deadline, error) &&
        judge_rest(reader, began_ms, deadline, error);
    for (Document *at = reader->document; at; at = at->parent)
        document_send(at, "standDown", NULL);
    settle_end(reader->page);
    return ended;
}
