#include "page/report/diff.h"

/* Past this many cells, lines are matched greedily instead of by their longest common run. */
enum { LARGEST_TABLE = 4 * 1000 * 1000 };
enum { UNMATCHED = -1 };

typedef struct {
    GPtrArray *lines;
    guint *key;   /* equal for lines that read the same and hold the same elements */
    int *partner; /* the index in the other view */
} Side;

static void side_clear(Side *side)
{
    g_free(side->key);
    g_free(side->partner);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Side, side_clear)

static Line *line_of(const Side *side, int index)
{
    return side->lines->pdata[index];
}

static char *signature_of(const Line *line, const Binding *muted)
{
    GString *signature = g_string_new(NULL);
    int index = -1;
    for (const char *at = line->text; *at; at++) {
        index += *at == MARK_REF;
        const Binding *binding = index >= 0 ? &g_array_index(line->bindings, Binding, index) : NULL;
        if (index >= 0 && *at == MARK_REF)
            g_string_append_printf(signature, "%c%u.%d", MARK_REF, binding->document, binding->id);
        else if (index >= 0 && *at == MARK_VALUE && muted && binding->document == muted->document &&
                 binding->id == muted->id)
            at = strchr(at, MARK_VALUE_END);
        else
            g_string_append_c(signature, *at);
    }
    return g_string_free(signature, FALSE);
}

static Side side_of(const View *view, const Binding *muted, GHashTable *keys)
{
    guint count = view->lines->len;
    Side side = {view->lines, g_new(guint, count + 1), g_new(int, count + 1)};
    for (guint i = 0; i < count; i++) {
        char *signature = signature_of(view->lines->pdata[i], muted);
        side.key[i] =
            GPOINTER_TO_UINT(g_hash_table_lookup(keys, signature)) ?: g_hash_table_size(keys) + 1;
        g_hash_table_insert(keys, signature, GUINT_TO_POINTER(side.key[i]));
        side.partner[i] = UNMATCHED;
    }
    return side;
}

static void pair(Side *old, int i, Side *new, int j)
{
    old->partner[i] = j;
    new->partner[j] = i;
}

/* The longest common subsequence. */
static void match_in_order(Side *old, Side *new)
{
    int start = 0, rows = (int)old->lines->len, columns = (int)new->lines->len;
    for (; start < rows && start < columns && old->key[start] == new->key[start]; start++)
        pair(old, start, new, start);
    for (; rows > start && columns > start && old->key[rows - 1] == new->key[columns - 1];
         rows--, columns--)
        pair(old, rows - 1, new, columns - 1);
    rows -= start;
    columns -= start;
    size_t width = (size_t)columns + 1;
    if (((size_t)rows + 1) * width > LARGEST_TABLE)
        return;
    g_autofree guint16 *best = g_new0(guint16, ((size_t)rows + 1) * width);
    for (int i = rows; i-- > 0;)
        for (int j = columns; j-- > 0;)
            best[i * width + j] = old->key[start + i] == new->key[start + j]
                                      ? best[(i + 1) * width + j + 1] + 1
                                      : MAX(best[(i + 1) * width + j], best[i * width + j + 1]);
    for (int i = 0, j = 0; i < rows && j < columns;) {
        if (old->key[start + i] == new->key[start + j])
            pair(old, start + i++, new, start + j++);
        else if (best[(i + 1) * width + j] >= best[i * width + j + 1])
            i++;
        else
            j++;
    }
}

static bool same_place(const Line *a, const Line *b)
{
    return a->document == b->document && a->id == b->id &&
           (a->flags & LINE_TEXT) == (b->flags & LINE_TEXT);
}

/* The same nodes under the same names, so that each ref still holds. */
static bool same_elements(const Line *a, const Line *b)
{
    if (a->bindings->len != b->bindings->len)
        return false;
    for (guint i = 0; i < a->bindings->len; i++) {
        const Binding *one = &g_array_index(a->bindings, Binding, i),
                      *other = &g_array_index(b->bindings, Binding, i);
        if (one->id != other->id || one->by_text != other->by_text ||
            !g_str_equal(one->name, other->name))
            return false;
    }
    return true;
}

/* A row element may be reused for another record, so something in it must have stayed. */
static bool same_row(const Line *a, const Line *b)
{
    if (a->document != b->document || !(a->flags & LINE_ROW))
        return false;
    for (guint i = 0; i < a->bindings->len; i++)
        for (guint j = 0; j < b->bindings->len; j++)
            if (g_array_index(a->bindings, Binding, i).id ==
                g_array_index(b->bindings, Binding, j).id)
                return true;
    size_t first_cell = (strstr(a->text, " | ") ?: strchr(a->text, '\0')) - a->text;
    return same_place(a, b) && !a->bindings->len && strncmp(a->text, b->text, first_cell + 1) == 0;
}

static bool is_tick(const Line *old, const Line *new)
{
    return new->ticker == 2 || (new->ticker &&record_differs_in_digits_only(old->text, new->text));
}

static void inherit(Line *new, const Line *old)
{
    new->flags |= old->flags &(LINE_SHOWN | LINE_ASSUMED);
    for (guint i = 0; i < MIN(new->bindings->len, old->bindings->len); i++) {
        Binding *now = &g_array_index(new->bindings, Binding, i),
                *was = &g_array_index(old->bindings, Binding, i);
        now->ref = now->id == was->id ? was->ref : 0;
    }
}

/* Under a new name it has a new ref, but what it holds need not be told again. */
static bool is_container(const Side *side, int index)
{
    return index + 1 < (int)side->lines->len &&
           line_of(side, index + 1)->parent == line_of(side, index);
}

/* False for a line whose node has passed to another record (redraw.h). */
static bool has_its_node(const Line *line)
{
    return !line->bindings->len || g_array_index(line->bindings, Binding, 0).id > 0;
}

/* What becomes of a new line that is outside the common run; it is paired if it has a past. */
static int classify(Side *old, Side *new, int j, guint *tickers)
{
    Line *line = line_of(new, j);
    for (int pass = 0; pass < 3; pass++) {
        for (int i = 0; i < (int)old->lines->len; i++) {
            if (old->partner[i] != UNMATCHED)
                continue;
            const Line *past = line_of(old, i);
            bool moved = pass == 0 && old->key[i] == new->key[j];
            bool ticked =
                pass == 1 && line->ticker &&
                (same_place(past, line) || record_differs_in_digits_only(past->text, line->text)) &&
                is_tick(past, line);
            bool changed =
                pass == 2 && !(line->flags & LINE_TEXT) &&
                (line->flags & LINE_ROW
                     ? same_row(past, line)
                     : same_place(past, line) && (same_elements(past, line) ||
                                                  (is_container(new, j) && has_its_node(past))));
            if (!moved && !ticked && !changed)
                continue;
            pair(old, i, new, j);
            if (moved || ticked || line->flags & LINE_ROW || same_elements(past, line))
                inherit(line, past);
            *tickers += ticked;
            return ticked ? UNMATCHED : moved ? EDIT_MOVED : EDIT_CHANGED;
        }
    }
    return EDIT_ADDED;
}

static void add_edit(GArray *edits, EditKind kind, const Side *side, int index, const Line *past)
{
    Edit edit = {kind, line_of(side, index), (guint)index, past, 1};
    g_array_append_val(edits, edit);
}

static bool came_into_sight(const Line *old, const Line *new)
{
    return !(old->flags & LINE_SHOWN) && old->flags & ~new->flags &(LINE_COVERED | LINE_CLIPPED) &&
           !(new->flags &LINE_COVERED);
}

/* A removed container stands for all that it held, so what lives on must be told again. */
static void part_orphans(Side *old, Side *new, int *kinds, int *anchors)
{
    g_autoptr(GHashTable) gone = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < (int)old->lines->len; i++) {
        Line *line = line_of(old, i);
        int j = old->partner[i];
        if (j != UNMATCHED && !g_hash_table_contains(gone, line->parent))
            continue;
        g_hash_table_add(gone, line);
        if (j != UNMATCHED && kinds[j] == UNMATCHED) {
            old->partner[i] = new->partner[j] = anchors[j] = UNMATCHED;
            kinds[j] = EDIT_ADDED;
        }
    }
}

Diff diff_views(View *before, View *after, const Binding *muted)
{
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(Side) old = side_of(before, muted, keys), new = side_of(after, muted, keys);
    int old_count = (int)old.lines->len, new_count = (int)new.lines->len;
    Diff diff = {.edits = g_array_new(FALSE, FALSE, sizeof(Edit))};
    match_in_order(&old, &new);

    g_autofree int *kinds = g_new(int, new_count + 1);
    g_autofree int *anchors = g_memdup2(new.partner, sizeof(int) * (new_count + 1));
    for (int j = 0; j < new_count; j++) {
        if (anchors[j] == UNMATCHED) {
            kinds[j] = classify(&old, &new, j, &diff.tickers);
        } else {
            kinds[j] = came_into_sight(line_of(&old, anchors[j]), line_of(&new, j)) ? EDIT_ADDED
                                                                                    : UNMATCHED;
            inherit(line_of(&new, j), line_of(&old, anchors[j]));
        }
    }

    part_orphans(&old, &new, kinds, anchors);

    /* Between two common lines, what went comes before what came. */
    int i = 0;
    for (int j = 0, anchor = 0; j <= new_count; j++) {
        for (anchor = MAX(anchor, j); anchor < new_count && anchors[anchor] == UNMATCHED;)
            anchor++;
        for (int end = anchor < new_count ? anchors[anchor] : old_count; i < end; i++)
            if (old.partner[i] == UNMATCHED)
                add_edit(diff.edits, EDIT_REMOVED, &old, i, NULL);
        if (j < new_count && kinds[j] != UNMATCHED)
            add_edit(diff.edits, (EditKind)kinds[j], &new, j,
                     new.partner[j] == UNMATCHED ? NULL : line_of(&old, new.partner[j]));
    }
    return diff;
}

void diff_carry_over(View *before, View *after)
{
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(Side) old = side_of(before, NULL, keys), new = side_of(after, NULL, keys);
    match_in_order(&old, &new);
    for (int j = 0; j < (int)new.lines->len; j++)
        if (new.partner[j] != UNMATCHED && !(line_of(&new, j)->flags & LINE_SHOWN))
            inherit(line_of(&new, j), line_of(&old, new.partner[j]));
}
