#include "page/view/budget.h"

/* A fold has a line of its own, and what it hides may cost a call. */
enum { FEWEST_FOLDED = 6, FEWEST_STAYED = 3, LONG_ASIDE = 40, FOLD_TOKENS = 20 };

typedef struct {
    const View *view;
    GHashTable *left_out; /* the set of lines */
    Listing listing;
    int tokens, lines; /* still to spend; negative when the listing is too long */
} Choice;

bool view_blocks(const View *view, const Line *line)
{
    return line->flags & LINE_COVERED && json_get_bool(view->facts, "overlay", false) &&
           !json_get_bool(view->facts, "whole", false);
}

int budget_cost(const Line *line)
{
    return line_tokens(line) + (line->flags & (LINE_COVERED | LINE_FOCUSED) ? 2 : 0);
}

static bool is_in_sight(const Choice *choice, const Line *line)
{
    return !view_blocks(choice->view, line) && !(line->flags & LINE_CLIPPED) &&
           !g_hash_table_contains(choice->left_out, line);
}

static void leave_out(Choice *choice, Line *line)
{
    if (is_in_sight(choice, line)) {
        choice->tokens += budget_cost(line);
        choice->lines++;
    }
    g_hash_table_add(choice->left_out, line);
}

static bool is_over(const Choice *choice, const Line *line)
{
    return g_array_index(choice->view->panes, Pane, line->pane).over;
}

static bool is_short(const Choice *choice)
{
    return choice->tokens < 0 || choice->lines < 0;
}

/* The aside's lines that could be folded: all, or those whose text is in `only`. Where the person
 * is stays, as do a search box and what has opened over the page. */
static GPtrArray *foldable(const Choice *choice, const Line *aside, GHashTable *only)
{
    GPtrArray *lines = g_ptr_array_new();
    for (guint i = 0; i < choice->view->lines->len; i++) {
        Line *line = choice->view->lines->pdata[i];
        if (line->aside == aside && !view_blocks(choice->view, line) &&
            !(line->flags & LINE_FOCUSED) &&
            (only || (!line_is_field(line) && !is_over(choice, line))) &&
            !g_hash_table_contains(choice->left_out, line) &&
            (!only || g_hash_table_contains(only, line->text)))
            g_ptr_array_add(lines, line);
    }
    return lines;
}

/* False when it has too few lines to be worth it. */
static bool fold(Choice *choice, Line *aside, GHashTable *only)
{
    g_autoptr(GPtrArray) lines = foldable(choice, aside, only);
    if (lines->len < FEWEST_FOLDED)
        return false;
    for (guint i = 0; i < lines->len; i++)
        leave_out(choice, lines->pdata[i]);
    guint before = GPOINTER_TO_UINT(g_hash_table_lookup(choice->listing.folded, aside));
    g_hash_table_insert(choice->listing.folded, aside, GUINT_TO_POINTER(before + lines->len));
    choice->tokens -= before ? 0 : FOLD_TOKENS;
    choice->lines -= !before;
    return true;
}

static void fold_repeated(Choice *choice, const View *earlier)
{
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < earlier->lines->len; i++) {
        const Line *line = earlier->lines->pdata[i];
        if (line->aside && line->flags & (LINE_SHOWN | LINE_ASSUMED))
            g_hash_table_add(known, line->text);
    }
    for (guint i = 0; i < choice->view->asides->len; i++)
        fold(choice, choice->view->asides->pdata[i], known);
}

/* Lines that the caller knows, with their refs, and that hold nothing new. */
static void fold_stayed(Choice *choice)
{
    const GPtrArray *all = choice->view->lines;
    g_autoptr(GHashTable) needed = g_hash_table_new(NULL, NULL);
    for (guint i = all->len; i-- > 0;) {
        Line *line = all->pdata[i];
        if ((line->flags & (LINE_SHOWN | LINE_FOCUSED)) != LINE_SHOWN ||
            view_blocks(choice->view, line))
            g_hash_table_add(needed, line);
        if (g_hash_table_contains(needed, line) && !(line->flags & LINE_CLIPPED))
            g_hash_table_add(needed, line->parent);
    }
    for (guint first = 0, end = 0; first < all->len; first = ++end) {
        while (end < all->len && !g_hash_table_contains(needed, all->pdata[end]))
            end++;
        if (end - first <= FEWEST_STAYED || !is_in_sight(choice, all->pdata[first]))
            continue;
        for (guint i = first + 1; i < end; i++)
            leave_out(choice, all->pdata[i]);
        g_hash_table_insert(choice->listing.stayed, all->pdata[first],
                            GUINT_TO_POINTER(end - first - 1));
        choice->tokens -= FOLD_TOKENS;
    }
}

static bool fold_largest(Choice *choice, guint longer_than)
{
    Line *largest = NULL;
    guint most = longer_than;
    for (guint i = 0; i < choice->view->asides->len; i++) {
        g_autoptr(GPtrArray) lines = foldable(choice, choice->view->asides->pdata[i], NULL);
        largest = lines->len > most ? choice->view->asides->pdata[i] : largest;
        most = MAX(most, lines->len);
    }
    return largest && fold(choice, largest, NULL);
}

static void make_room(Choice *choice, int spare)
{
    const GPtrArray *all = choice->view->lines;
    guint content = 0;
    for (guint i = 0; i < all->len && is_short(choice); i++) {
        Line *line = all->pdata[i];
        content += !line->aside;
        if (line->flags & LINE_DECOR && is_in_sight(choice, line)) {
            leave_out(choice, line);
            choice->listing.decor++;
        }
    }
    while (content && is_short(choice) && fold_largest(choice, LONG_ASIDE))
        continue;
    choice->tokens += spare;
    while (content && is_short(choice) && fold_largest(choice, 0))
        continue;
    choice->tokens -= spare;
}

/* Leaves out what is out of sight, from where the tokens end. `over` says which lines are meant. */
static void admit_clipped(Choice *choice, bool over, int spare)
{
    bool is_full = false;
    for (guint i = 0; i < choice->view->lines->len; i++) {
        Line *line = choice->view->lines->pdata[i];
        if (!(line->flags & LINE_CLIPPED) || is_over(choice, line) != over ||
            view_blocks(choice->view, line) || g_hash_table_contains(choice->left_out, line))
            continue;
        is_full = is_full || choice->lines <= 0 || budget_cost(line) > choice->tokens + spare;
        if (is_full) {
            g_hash_table_add(choice->left_out, line);
            choice->listing.clipped++;
        } else {
            choice->tokens -= budget_cost(line);
            choice->lines--;
        }
    }
}

static void list_lines(Choice *choice, bool over_first)
{
    Listing *listing = &choice->listing;
    g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
    int overs = 0;
    for (guint i = 0; i < choice->view->lines->len; i++) {
        Line *line = choice->view->lines->pdata[i];
        if (view_blocks(choice->view, line)) {
            listing->blocked++;
        } else if (!g_hash_table_contains(choice->left_out, line)) {
            g_ptr_array_insert(listing->lines, over_first && is_over(choice, line) ? overs++ : -1,
                               line);
        } else if (g_hash_table_contains(listing->folded, line->aside)) {
            /* The caller knows of a folded line, and would want to hear if it goes. */
            line->flags |= LINE_ASSUMED;
            if (g_hash_table_add(placed, line->aside))
                g_ptr_array_add(listing->lines, line->aside);
        }
    }
}

Listing budget_choose(const View *view, const View *earlier, Budget budget)
{
    g_autoptr(GHashTable) left_out = g_hash_table_new(NULL, NULL);
    Choice choice = {
        view,
        left_out,
        {g_ptr_array_new(), g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)},
        budget.tokens,
        budget.lines};
    /* A whole page or one part of it is asked for to see all of it, and is paged through. */
    bool whole = json_get_bool(view->facts, "whole", false);
    int spare = whole ? 0 : budget.spare;
    for (guint i = 0; i < view->lines->len && (!whole || choice.tokens > 0); i++) {
        if (is_in_sight(&choice, view->lines->pdata[i])) {
            choice.tokens -= budget_cost(view->lines->pdata[i]);
            choice.lines--;
        }
    }
    if (earlier && earlier->document == view->document)
        fold_stayed(&choice);
    if (earlier)
        fold_repeated(&choice, earlier);
    if (!whole)
        make_room(&choice, spare);
    bool is_cut = choice.tokens + spare < 0 || choice.lines < 0;
    admit_clipped(&choice, true, spare);
    admit_clipped(&choice, false, 0);
    choice.listing.stretch = CLAMP(-choice.tokens, 0, spare);
    list_lines(&choice, is_cut && !whole);
    return choice.listing;
}

void listing_clear(Listing *listing)
{
    g_ptr_array_unref(listing->lines);
    g_hash_table_unref(listing->folded);
    g_hash_table_unref(listing->stayed);
}
