#include "page/view/row_lines.h"

#include "base/text.h"

enum {
    MOST_LINES_IN_CELL = 6,
    MOST_LINES_IN_ITEM = 24,
    MOST_ELEMENTS_IN_ITEM = 14,
    LONGEST_ROW = 1200, /* bytes */
};

static Line *line_at(const GPtrArray *lines, guint index)
{
    return lines->pdata[index];
}

/* Moves `from`'s text and elements to the end of `to`, and leaves it empty. */
static void join_lines(Line *to, const char *separator, Line *from)
{
    char *text = g_strconcat(to->text, separator, from->text, NULL);
    g_free(to->text);
    to->text = text;
    g_array_append_vals(to->bindings, from->bindings->data, from->bindings->len);
    g_array_set_clear_func(from->bindings, NULL);
    to->flags &= from->flags | ~(LINE_COVERED | LINE_CLIPPED);
    to->ticker = MAX(to->ticker, MIN(from->ticker, 1));
}

bool row_lines_fit(const GPtrArray *lines, guint first, const GArray *starts)
{
    size_t bytes = 0;
    for (guint i = first; i < lines->len; i++) {
        const Line *line = line_at(lines, i);
        bytes += strlen(line->text);
        if ((line->flags & (LINE_ROW | LINE_ITEM)) == LINE_ROW ||
            line->document != line_at(lines, first)->document)
            return false;
    }
    for (guint i = 0; i < starts->len; i++) {
        guint end = i + 1 < starts->len ? g_array_index(starts, guint, i + 1) : lines->len;
        if (end - g_array_index(starts, guint, i) > MOST_LINES_IN_CELL)
            return false;
    }
    return bytes <= LONGEST_ROW;
}

void row_lines_join_cells(GPtrArray *lines, guint first, const GArray *starts)
{
    Line *row = line_at(lines, first);
    guint end = lines->len;
    guint cell = 0;
    for (guint i = first + 1; i < end; i++) {
        g_autoptr(GString) separator = g_string_new(NULL);
        for (; cell < starts->len && g_array_index(starts, guint, cell) <= i; cell++)
            g_string_append(separator, !cell                              ? ""
                                       : separator->len || i == first + 1 ? "| "
                                                                          : " | ");
        join_lines(row, separator->len || i == first + 1 ? separator->str : " ", line_at(lines, i));
    }
    g_ptr_array_set_size(lines, (gint)first + 1);
}

/* Whether the lines from `first` on are the parts of one thing. A field keeps its own line among
 * the few remarks on it, and what holds other lines keeps its indentation. */
static bool makes_one_item(const GPtrArray *lines, guint first)
{
    guint count = lines->len - first;
    if (count < 2 || count > MOST_LINES_IN_ITEM)
        return false;
    const Line *head = line_at(lines, first);
    guint elements = 0;
    for (guint i = first; i < lines->len; i++) {
        const Line *line = line_at(lines, i);
        const char *role =
            line->parent && line->parent != head->parent && line->parent->bindings->len
                ? g_array_index(line->parent->bindings, Binding, 0).role
                : "link";
        elements += line->bindings->len;
        if (elements > MOST_ELEMENTS_IN_ITEM || (line_is_field(line) && count <= 3) ||
            line->pane != head->pane || line->aside != head->aside ||
            !text_has_word("link button option clickable heading listitem article", role))
            return false;
    }
    g_autoptr(GArray) no_cells = g_array_new(FALSE, FALSE, sizeof(guint));
    return row_lines_fit(lines, first, no_cells);
}

void row_lines_join_item(GPtrArray *lines, guint first)
{
    if (!makes_one_item(lines, first))
        return;
    Line *item = line_at(lines, first);
    /* Texts that stand together need no bar, nor does what spells out the start of the line. */
    bool in_text = item->flags & LINE_TEXT;
    bool is_bare = line_at(lines, first + 1)->parent == item && !strchr(item->text, '"');
    for (guint i = first + 1; i < lines->len; i++, is_bare = false) {
        Line *part = line_at(lines, i);
        join_lines(item, is_bare ? " " : in_text && part->flags & LINE_TEXT ? "," : " | ", part);
        in_text = part->flags & LINE_TEXT;
    }
    item->flags = (item->flags & ~(LINE_TEXT | LINE_DECOR | LINE_FOCUSED)) | LINE_ROW | LINE_ITEM;
    g_ptr_array_set_size(lines, (gint)first + 1);
}

static gint by_row(gconstpointer a, gconstpointer b)
{
    int one = (*(Line *const *)a)->row_index, other = (*(Line *const *)b)->row_index;
    return (one > other) - (one < other);
}

void row_lines_order(GPtrArray *lines, Line *grid, guint first)
{
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    for (guint i = lines->len; i-- > first;)
        if (line_at(lines, i)->row_index && line_at(lines, i)->flags & LINE_ROW)
            g_ptr_array_insert(rows, 0, g_ptr_array_steal_index(lines, i));
    g_ptr_array_sort(rows, by_row);
    Line *last = NULL;
    for (guint i = 0; i < rows->len; i++) {
        Line *row = rows->pdata[i];
        if (last && last->row_index == row->row_index) {
            g_autofree char *number = g_strdup_printf("#%d ", row->row_index);
            char *at = strstr(row->text, number);
            memmove(at, at + strnlen(at, strlen(number)),
                    strlen(at + strnlen(at, strlen(number))) + 1);
            join_lines(last, " | ", row);
            line_free(row);
            continue;
        }
        last = row;
        row->parent = grid;
        row->depth = grid->depth + 1;
        g_ptr_array_add(lines, row);
    }
}
