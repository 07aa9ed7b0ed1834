#include "page/extract/markdown.h"

#include "page/extract/markdown_text.h"

enum { MOST_SPAN = 100, MOST_COLUMNS = 200 };

typedef enum {
    SKIP_NAVIGATION = 1 << 0,
    SKIP_SURROUNDINGS = 1 << 1, /* the page's own header, footer and sidebars */
    IN_TABLE = 1 << 2,
    IN_LINK = 1 << 3,
    IN_EMPHASIS = 1 << 4,
    IN_ITEM = 1 << 5,
} Where;

/* Finished blocks, and the paragraph that is being gathered. */
typedef struct {
    GString *out, *paragraph;
    Where where;
} Flow;

static bool is_one_of(const char *word, const char *words)
{
    size_t length = strlen(word);
    for (const char *at = words; length && (at = strstr(at, word)); at += length)
        if ((at == words || at[-1] == ' ') && strchr(" ", at[length]))
            return true;
    return false;
}

static bool has_tag(const json_t *node, const char *tags)
{
    return is_one_of(json_get_text(node, "tag"), tags);
}

static bool has_role(const json_t *node, const char *roles)
{
    return is_one_of(json_get_text(node, "role"), roles);
}

static json_t *kids_of(const json_t *node)
{
    return json_object_get(node, "kids");
}

static int number_of(const json_t *node, const char *attribute, int fallback, int most)
{
    const char *text = json_get_text(node, attribute);
    gint64 number = g_ascii_isdigit(*text) ? g_ascii_strtoll(text, NULL, 10) : fallback;
    return (int)CLAMP(number, 0, most);
}

/* The outermost nodes below `node` with one of those tags or roles. */
static void collect(const json_t *node, const char *tags, const char *roles, GPtrArray *found)
{
    size_t i;
    json_t *kid;
    json_array_foreach (kids_of(node), i, kid) {
        if (has_tag(kid, tags) || has_role(kid, roles))
            g_ptr_array_add(found, kid);
        else
            collect(kid, tags, roles, found);
    }
}

static GPtrArray *find_all(const json_t *node, const char *tags, const char *roles)
{
    GPtrArray *found = g_ptr_array_new();
    collect(node, tags, roles, found);
    return found;
}

static bool is_skipped(const json_t *node, Where where)
{
    return has_tag(node, "select textarea svg canvas video audio object") ||
           (where & SKIP_NAVIGATION && (has_tag(node, "nav") || has_role(node, "navigation"))) ||
           (where & SKIP_SURROUNDINGS &&
            (has_tag(node, "header footer aside") ||
             has_role(node, "banner contentinfo complementary search")));
}

static void append_raw(GString *out, const json_t *node)
{
    size_t i;
    json_t *kid;
    json_array_foreach (kids_of(node), i, kid) {
        g_string_append(out, json_string_value(kid) ?: "");
        append_raw(out, kid);
        if (has_tag(kid, "br") ||
            (json_get_bool(kid, "block", false) && !g_str_has_suffix(out->str, "\n")))
            g_string_append_c(out, '\n');
    }
}

static void append_inline(GString *out, const json_t *node, Where where);

static void append_kids(GString *out, const json_t *node, Where where)
{
    size_t i;
    json_t *kid;
    json_array_foreach (kids_of(node), i, kid)
        append_inline(out, kid, where);
}

static char *one_line(const json_t *node, Where where)
{
    GString *line = g_string_new(NULL);
    append_kids(line, node, where);
    return g_strdelimit(g_string_free(line, FALSE), "\n", ' ');
}

/* Marks must touch their text, so the blanks at its ends go outside them. */
static void append_wrapped(GString *out, const json_t *node, Where where, const char *mark)
{
    g_autofree char *text = one_line(node, where | (mark ? IN_EMPHASIS : IN_LINK));
    bool blank_after = g_str_has_suffix(text, " ");
    markdown_escape(out, *text == ' ' ? " " : "");
    if (!*g_strstrip(text))
        return;
    if (mark)
        g_string_append_printf(out, "%s%s%s", mark, text, mark);
    else
        markdown_link(out, text, json_get_text(node, "url"), false);
    markdown_escape(out, blank_after ? " " : "");
}

static void append_embedded(GString *out, const json_t *node, Where where)
{
    bool image = has_tag(node, "img");
    g_autoptr(GString) label = g_string_new(image ? "" : "frame ");
    markdown_escape(label, json_get_text(node, image ? "alt" : "title"));
    if (*g_strstrip(label->str))
        markdown_link(out, label->str, where & IN_LINK ? "" : json_get_text(node, "url"), image);
}

static void append_inline(GString *out, const json_t *node, Where where)
{
    const char *gap = json_get_bool(node, "block", false) || has_tag(node, "button") ? " " : "";
    if (is_skipped(node, where))
        return;
    markdown_escape(out, gap);
    if (json_is_string(node)) {
        markdown_escape(out, json_string_value(node));
    } else if (has_tag(node, "br")) {
        g_string_append_c(out, '\n');
    } else if (has_tag(node, "code kbd samp tt pre")) {
        g_autoptr(GString) code = g_string_new(NULL);
        append_raw(code, node);
        markdown_code_span(out, code->str, where & IN_TABLE);
    } else if (has_tag(node, "img iframe")) {
        append_embedded(out, node, where);
    } else if (json_object_get(node, "checked")) {
        g_string_append(out, json_get_bool(node, "checked", false) ? "[x] " : "[ ] ");
    } else if (has_tag(node, "a") && !(where & IN_LINK)) {
        append_wrapped(out, node, where, NULL);
    } else if (has_tag(node, "b strong i em s del") && !(where & IN_EMPHASIS)) {
        append_wrapped(out, node, where,
                       has_tag(node, "b strong") ? "**"
                       : has_tag(node, "i em")   ? "*"
                                                 : "~~");
    } else {
        append_kids(out, node, where);
    }
    markdown_escape(out, gap);
}

static void add_block(Flow *flow, const char *block, bool tight)
{
    if (*block)
        g_string_append_printf(flow->out, "%s%s",
                               !flow->out->len ? ""
                               : tight         ? "\n"
                                               : "\n\n",
                               block);
}

static void end_paragraph(Flow *flow)
{
    if (!flow->paragraph->len)
        return;
    g_auto(GStrv) lines = g_strsplit(flow->paragraph->str, "\n", -1);
    g_autoptr(GString) block = g_string_new(NULL);
    for (char **line = lines; *line; line++)
        if (*g_strstrip(*line))
            markdown_append_line(g_string_append(block, block->len ? "  \n" : ""), *line);
    add_block(flow, block->str, false);
    g_string_truncate(flow->paragraph, 0);
}

static void write_node(Flow *flow, const json_t *node);

static void write_kids(Flow *flow, const json_t *node)
{
    size_t i;
    json_t *kid;
    json_array_foreach (kids_of(node), i, kid)
        write_node(flow, kid);
}

static char *blocks_of(const json_t *node, Where where, void (*write)(Flow *, const json_t *))
{
    g_autoptr(GString) paragraph = g_string_new(NULL);
    Flow flow = {g_string_new(NULL), paragraph, where};
    write(&flow, node);
    end_paragraph(&flow);
    return g_string_free(flow.out, FALSE);
}

static void append_indented(GString *out, const char *blocks, const char *first, const char *rest)
{
    g_auto(GStrv) lines = g_strsplit(blocks, "\n", -1);
    for (char **line = lines; *line; line++)
        g_string_append_printf(out, "%s%s%s", out->len ? "\n" : "", line == lines ? first : rest,
                               *line);
}

static void append_list(GString *out, const json_t *list, Where where)
{
    int number = number_of(list, "start", 1, 100000000);
    size_t i;
    json_t *item;
    json_array_foreach (kids_of(list), i, item) {
        g_autofree char *blocks = blocks_of(item, where | IN_ITEM, write_node);
        if (!*blocks)
            continue;
        g_autofree char *mark =
            has_tag(list, "ol") ? g_strdup_printf("%d. ", number++) : g_strdup("- ");
        g_autofree char *indent = g_strnfill(strlen(mark), ' ');
        append_indented(out, blocks, mark, indent);
    }
}

/* `below` counts, for each column, the rows that a cell from above still covers. */
static GPtrArray *cells_of(const json_t *row, int *below, Where where)
{
    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) cells = find_all(row, "td th", "cell gridcell columnheader rowheader");
    for (guint i = 0; i < cells->len; i++) {
        while (texts->len < MOST_COLUMNS && below[texts->len] > 0)
            g_ptr_array_add(texts, g_strdup(""));
        int span = number_of(cells->pdata[i], "colspan", 1, MOST_SPAN);
        for (int j = 0; j == 0 || (j < span && texts->len < MOST_COLUMNS); j++) {
            if (texts->len < MOST_COLUMNS)
                below[texts->len] = number_of(cells->pdata[i], "rowspan", 1, G_MAXINT);
            g_ptr_array_add(texts, j ? g_strdup("")
                                     : g_strstrip(one_line(cells->pdata[i], where | IN_TABLE)));
        }
    }
    for (int column = 0; column < MOST_COLUMNS; column++)
        below[column] -= below[column] > 0;
    return texts;
}

static void append_table(GString *out, const json_t *table, Where where)
{
    g_autoptr(GPtrArray) found = find_all(table, "tr", "row");
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    int below[MOST_COLUMNS] = {0};
    guint width = 0;
    for (guint i = 0; i < found->len; i++) {
        GPtrArray *cells = cells_of(found->pdata[i], below, where);
        width = MAX(width, cells->len);
        g_ptr_array_add(rows, cells);
    }
    for (guint i = 0; width && i < rows->len; i++) {
        const GPtrArray *cells = rows->pdata[i];
        g_string_append(out, i ? "\n|" : "|");
        /* Only the first row must be as wide as the table. */
        for (guint j = 0; j < (i ? MAX(cells->len, 1) : width); j++)
            g_string_append_printf(out, " %s |", j < cells->len ? (char *)cells->pdata[j] : "");
        for (guint j = 0; !i && j < width; j++)
            g_string_append(out, j ? "---|" : "\n|---|");
    }
}

static bool holds(const json_t *node, const char *tags)
{
    g_autoptr(GPtrArray) found = find_all(node, tags, "");
    return found->len;
}

/* One that only lays out a page is written as its content. */
static bool is_data_table(const json_t *node)
{
    if (!(has_tag(node, "table") || has_role(node, "table grid")) ||
        has_role(node, "presentation none"))
        return false;
    g_autoptr(GPtrArray) rows = find_all(node, "tr", "row");
    return rows->len && !holds(node, "table h1 h2 pre");
}

static int heading_level(const json_t *node)
{
    if (has_tag(node, "h1 h2 h3 h4 h5 h6"))
        return json_get_text(node, "tag")[1] - '0';
    return has_role(node, "heading") ? MAX(number_of(node, "aria-level", 2, 6), 1) : 0;
}

static void append_heading(GString *out, const json_t *node, Where where)
{
    g_autofree char *text = g_strstrip(one_line(node, where));
    if (!*text)
        return;
    g_string_append_printf(out, "%.*s %s", heading_level(node), "######", text);
    /* Hashes at its end would be taken for closing marks. */
    if (g_str_has_suffix(text, "#"))
        g_string_insert_c(out, (gssize)out->len - 1, '\\');
}

static void append_code(GString *out, const json_t *node)
{
    g_autoptr(GString) code = g_string_new(NULL);
    append_raw(code, node);
    g_autofree char *classes =
        g_strjoin(" ", json_get_text(node, "class"),
                  json_get_text(json_array_get(kids_of(node), 0), "class"), NULL);
    markdown_code_block(out, code->str, classes);
}

static void write_captions(Flow *flow, const json_t *table)
{
    g_autoptr(GPtrArray) captions = find_all(table, "caption", "");
    for (guint i = 0; i < captions->len; i++)
        write_node(flow, captions->pdata[i]);
}

/* False for a node that has no form of its own in Markdown. */
static bool write_structure(Flow *flow, const json_t *node)
{
    g_autoptr(GString) block = g_string_new(NULL);
    bool list = has_tag(node, "ul ol") || has_role(node, "list");
    if (heading_level(node)) {
        append_heading(block, node, flow->where);
    } else if (list) {
        append_list(block, node, flow->where);
    } else if (has_tag(node, "pre")) {
        append_code(block, node);
    } else if (has_tag(node, "hr")) {
        g_string_append(block, "***");
    } else if (has_tag(node, "blockquote")) {
        g_autofree char *blocks = blocks_of(node, flow->where, write_kids);
        append_indented(block, blocks, "> ", "> ");
    } else if (is_data_table(node)) {
        write_captions(flow, node);
        append_table(block, node, flow->where);
    } else {
        return false;
    }
    /* Only a list that starts with - or 1 may follow a line of text directly. */
    bool tight = list && flow->where & IN_ITEM && number_of(node, "start", 1, 2) == 1;
    end_paragraph(flow);
    add_block(flow, block->str, tight);
    return true;
}

static void write_node(Flow *flow, const json_t *node)
{
    if (is_skipped(node, flow->where) || write_structure(flow, node))
        return;
    bool block = json_get_bool(node, "block", false);
    Where outer = flow->where;
    if (block)
        end_paragraph(flow);
    /* The header of an article is part of it. */
    if (has_tag(node, "article section"))
        flow->where &= ~SKIP_SURROUNDINGS;
    if (json_is_string(node) || has_tag(node, "a br button code kbd samp tt img iframe input") ||
        (has_tag(node, "b strong i em s del") && !holds(node, "p div ul ol table pre")))
        append_inline(flow->paragraph, node, flow->where);
    else
        write_kids(flow, node);
    flow->where = outer;
    if (block)
        end_paragraph(flow);
}

static char *blocks_of_only(const json_t *outline, const char *landmark)
{
    g_autoptr(GPtrArray) found = find_all(outline, landmark, landmark);
    g_autofree char *text =
        found->len == 1 ? blocks_of(found->pdata[0], SKIP_NAVIGATION, write_node) : NULL;
    return text && *text ? g_steal_pointer(&text) : NULL;
}

char *markdown_write(const json_t *outline, bool main_only)
{
    if (!main_only)
        return blocks_of(outline, 0, write_node);
    g_autofree char *main = blocks_of_only(outline, "main");
    if (main)
        return g_steal_pointer(&main);
    g_autofree char *rest = blocks_of(outline, SKIP_NAVIGATION | SKIP_SURROUNDINGS, write_node);
    /* A lone article may be only a teaser beside the real content. */
    g_autofree char *article = blocks_of_only(outline, "article");
    if (article && strlen(article) * 2 >= strlen(rest))
        return g_steal_pointer(&article);
    return *rest ? g_steal_pointer(&rest) : blocks_of(outline, 0, write_node);
}
