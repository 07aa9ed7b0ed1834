#include "chat/markdown_tree.h"

#include <cmark-gfm-core-extensions.h>
#include <pthread.h>

enum {
    DEEPEST = 32,
    /* Some inputs cost the parser quadratic time. What follows this much is shown as it is. */
    PARSED_BYTES_MAX = 128 << 10,
};

/* Chinese has no spaces, which Markdown counts on to end a link and to tell which way `**` faces.
 * So the parser is given a mark that it takes for a letter, or with `<` for a link's end, and the
 * marks are taken out of what it gives back. */
#define MARK "\U0010FFFD"
#define WIDE_STOP "[^\\P{P}\\x00-\\x7f]"

static GRegex *after_link, *beside_stars;

static void init(void)
{
    cmark_gfm_core_extensions_ensure_registered();
    after_link =
        g_regex_new("(?:https?://|www\\.)(?:[!-;=-~]|[^\\p{P}\\s\\x00-\\x7f])*+\\K(?=" WIDE_STOP
                    "|(*SKIP)(*FAIL))",
                    0, 0, NULL);
    beside_stars =
        g_regex_new("(?<=" WIDE_STOP ")(?=\\*++[\\p{L}\\p{N}])|(?<=[^\\P{P}*])(?=\\*++\\p{Lo})|"
                    "[\\p{L}\\p{N}]\\*++\\K(?=" WIDE_STOP ")|\\p{Lo}\\*++\\K(?=[\"'(\\[])",
                    0, 0, NULL);
}

static char *add_marks(const char *text, size_t size)
{
    g_autofree char *start = g_utf8_make_valid(text, (gssize)size);
    g_autofree char *ended = g_regex_replace_literal(after_link, start, -1, 0, "<" MARK, 0, NULL);
    return g_regex_replace_literal(beside_stars, ended ?: start, -1, 0, MARK, 0, NULL)
               ?: g_steal_pointer(&start);
}

static json_t *unmarked(const char *text)
{
    g_autoptr(GString) plain = g_string_new(NULL);
    const char *rest = text;
    for (const char *mark; (mark = strstr(rest, MARK)); rest = mark + strlen(MARK))
        g_string_append_len(plain, rest, mark - rest - (mark > rest && mark[-1] == '<'));
    return json_text(g_string_append(plain, rest)->str);
}

static const char *tag_of(cmark_node *node)
{
    static const char *const tags[][2] = {
        {"paragraph", "p"},    {"block_quote", "blockquote"}, {"item", "li"},
        {"code_block", "pre"}, {"html_block", "pre"},         {"code", "code"},
        {"emph", "em"},        {"strong", "strong"},          {"strikethrough", "del"},
        {"softbreak", "br"},   {"linebreak", "br"},           {"thematic_break", "hr"},
        {"table", "table"},    {"table_header", "tr"},        {"table_row", "tr"},
    };
    static const char *const headings[] = {"h1", "h2", "h3", "h4", "h5", "h6"};
    const char *type = cmark_node_get_type_string(node);
    for (size_t i = 0; i < G_N_ELEMENTS(tags); i++)
        if (g_str_equal(tags[i][0], type))
            return tags[i][1];
    if (g_str_equal(type, "heading"))
        return headings[CLAMP(cmark_node_get_heading_level(node), 1, 6) - 1];
    if (g_str_equal(type, "list"))
        return cmark_node_get_list_type(node) == CMARK_ORDERED_LIST ? "ol" : "ul";
    if (g_str_equal(type, "table_cell"))
        return cmark_gfm_extensions_get_table_row_is_header(cmark_node_parent(node)) ? "th" : "td";
    const char *url = cmark_node_get_url(node) ?: "";
    return !g_ascii_strncasecmp(url, "http://", 7) || !g_ascii_strncasecmp(url, "https://", 8)
               ? "a"
               : NULL;
}

static const char *alignment_of(cmark_node *cell, int column)
{
    cmark_node *table = cmark_node_parent(cmark_node_parent(cell));
    int mark = column < cmark_gfm_extensions_get_table_columns(table)
                   ? cmark_gfm_extensions_get_table_alignments(table)[column]
                   : 0;
    return mark == 'r' ? "right" : mark == 'c' ? "center" : NULL;
}

static void add_text_below(json_t *out, cmark_node *node)
{
    cmark_iter *walk = cmark_iter_new(node);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        const char *literal = cmark_node_get_literal(cmark_iter_get_node(walk));
        if (literal)
            json_array_append_new(out, unmarked(literal));
    }
    cmark_iter_free(walk);
}

static void add_children(json_t *out, cmark_node *parent, int depth);

static void add_node(json_t *out, cmark_node *node, int index, int depth)
{
    const char *tag = tag_of(node), *literal = cmark_node_get_literal(node);
    /* Models break the lines of a table's cell this way. */
    if (cmark_node_get_type(node) == CMARK_NODE_HTML_INLINE &&
        g_regex_match_simple("^<br ?/?>$", literal, G_REGEX_CASELESS, 0)) {
        json_array_append_new(out, json_pack("{s:s}", "tag", "br"));
        return;
    }
    json_t *kids = tag ? json_array() : out;
    if (literal || depth >= DEEPEST)
        add_text_below(kids, node);
    else
        add_children(kids, node, depth + 1);
    if (!tag)
        return;
    json_t *made = json_pack("{s:s,s:o}", "tag", tag, "kids", kids);
    if (g_str_equal(tag, "a")) {
        json_object_set_new(made, "href", unmarked(cmark_node_get_url(node)));
        if (!json_array_size(kids))
            json_array_append(kids, json_object_get(made, "href"));
    }
    if (g_str_equal(tag, "ol"))
        json_object_set_new(made, "start", json_integer(cmark_node_get_list_start(node)));
    if ((g_str_equal(tag, "td") || g_str_equal(tag, "th")) && alignment_of(node, index))
        json_object_set_new(made, "align", json_string(alignment_of(node, index)));
    json_array_append_new(out, made);
}

static void add_children(json_t *out, cmark_node *parent, int depth)
{
    int index = 0;
    for (cmark_node *node = cmark_node_first_child(parent); node; node = cmark_node_next(node))
        add_node(out, node, index++, depth);
}

json_t *markdown_tree(const char *text)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, init);
    /* A single ~ is a range in Chinese. */
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE);
    for (const char *const *name =
             (const char *const[]){"table", "strikethrough", "autolink", NULL};
         *name; name++)
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(*name));
    size_t size = strnlen(text, PARSED_BYTES_MAX);
    while ((text[size] & 0xC0) == 0x80)
        size--;
    g_autofree char *marked = add_marks(text, size);
    cmark_parser_feed(parser, marked, strlen(marked));
    cmark_node *root = cmark_parser_finish(parser);
    json_t *tree = json_array();
    add_children(tree, root, 0);
    cmark_node_free(root);
    cmark_parser_free(parser);
    if (text[size])
        json_array_append_new(
            tree, json_pack("{s:s,s:[o]}", "tag", "pre", "kids", json_text(text + size)));
    return tree;
}
