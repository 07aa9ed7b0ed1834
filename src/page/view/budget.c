#include "page/view/budget.h"

/* A fold has a line of its own, and what it hides may cost a call. */
enum { FEWEST_FOLDED = 6, FOLD_TOKENS = 20 };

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

/* The aside's lines that could be folded: all, or those whose text is in `only`. Where the person
 * is stays. */
static GPtrArray *foldable(const Choice *choice, const Line *aside, GHashTable *only)
{
    GPtrArray *lines = g_ptr_array_new();
    for (guint i = 0; i < choice->view->lines->len; i++) {
        Line *line = choice->view->lines->pdata[i];
        if (line->aside == aside && !view_blocks(choice->view, line) &&
            !(line->flags & LINE_FOCUSED) && !g_hash_table_contains(choice->left_out, line) &&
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

static bool fold_largest(Choice *choice)
{
    Line *largest = NULL;
    guint most = 0;
    for (guint i = 0; i < choice->view->asides->len; i++) {
        g_autoptr(GPtrArray) lines = foldable(choice, choice->view->asides->pdata[i], NULL);
        largest = lines->len > most ? choice->view->asides->pdata[i] : largest;
        most = MAX(most, lines->len);
    }
    return largest && fold(choice, largest, NULL);
}

static void make_room(Choice *choice)
{
    const GPtrArray *all = choice->view->lines;
    guint content = 0;
    for (guint i = 0; i < all->len && (choice->tokens < 0 || choice->lines < 0); i++) {
        Line *line = all->pdata[i];
        content += !line->aside;
        if (line->flags & LINE_DECOR && is_in_sight(choice, line)) {
            leave_out(choice, line);
            choice->listing.decor++;
        }
    }
    while (content && (choice->tokens < 0 || choice->lines < 0) && fold_largest(choice))
        continue;
}

Listing budget_choose(const View *view, const View *earlier, int tokens, int most_lines)
{
    g_autoptr(GHashTable) left_out = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
    Choice choice = {
        view, left_out, {g_ptr_array_new(), g_hash_table_new(NULL, NULL)}, tokens, most_lines};
    /* A whole page or one part of it is asked for to see all of it, and is paged through. */
    bool whole = json_get_bool(view->facts, "whole", false);
    for (guint i = 0; i < view->lines->len && (!whole || choice.tokens > 0); i++) {
        if (is_in_sight(&choice, view->lines->pdata[i])) {
            choice.tokens -= budget_cost(view->lines->pdata[i]);
            choice.lines--;
        }
    }
    if (earlier)
        fold_repeated(&choice, earlier);
    if (!whole)
        make_room(&choice);

    Listing *listing = &choice.listing;
    for (guint i = 0; i < view->lines->len; i++) {
        Line *line = view->lines->pdata[i];
        if (view_blocks(view, line)) {
            listing->blocked++;
        } else if (g_hash_table_contains(left_out, line)) {
            /* The caller knows of a folded line, and would want to hear if it goes. */
            line->flags |= line->aside ? LINE_ASSUMED : 0;
            if (g_hash_table_contains(listing->folded, line->aside) &&
                g_hash_table_add(placed, line->aside))
                g_ptr_array_add(listing->lines, line->aside);
        } else if (line->flags & LINE_CLIPPED &&
                   (choice.tokens <= 0 || (choice.tokens -= budget_cost(line)) < 0 ||
                    --choice.lines < 0)) {
            listing->clipped++;
        } else {
            g_ptr_array_add(listing->lines, line);
        }
    }
    return *listing;
}

void listing_clear(Listing *listing)
{
    g_ptr_array_unref(listing->lines);
    g_hash_table_unref(listing->folded);
}
