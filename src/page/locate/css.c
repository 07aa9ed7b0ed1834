/* CSS, taken apart only as far as the browser cannot do the work: at combinators, which must cross
 * shadow roots, and at the pseudo-classes that are Playwright's or that hold other selectors. */
#include "base/text.h"
#include "page/locate/scanner.h"

static bool ends_compound(char c)
{
    return !c || g_ascii_isspace(c) || strchr(",)>+~", c);
}

/* Copies one character, one escape, or all up to the bracket that closes the one that is next. */
static void copy_piece(Scanner *scanner, GString *css)
{
    const char *start = scanner->at, *at = start;
    int open = 0;
    do {
        if (*at == '\\' && g_ascii_isxdigit(at[1])) {
            scanner_hex_escape(&at);
        } else if (*at == '"' || *at == '\'') {
            at = scanner_string_end(at) ?: at + strlen(at);
        } else {
            open += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
            at += 1 + (*at == '\\' && at[1]);
        }
    } while (open > 0 && *at);
    if (open)
        scanner_fail(scanner, "its brackets do not match");
    g_string_append_len(css, start, at - start);
    scanner->at = at;
}

static json_t *text_argument(Scanner *scanner, const char *name)
{
    bool is_pattern = g_str_equal(name, "text-matches");
    json_t *text = scanner_string(scanner, true);
    scanner_skip_blanks(scanner);
    bool has_flags = is_pattern && scanner_take(scanner, ",");
    scanner_skip_blanks(scanner);
    return json_pack("{s:o,s:s,s:b,s:o*}", "text", text, "mode",
                     is_pattern                     ? "pattern"
                     : g_str_equal(name, "text-is") ? "node"
                                                    : "part",
                     "caseless", !is_pattern && !g_str_equal(name, "text-is"), "flags",
                     has_flags ? scanner_string(scanner, true) : NULL);
}

/* The last of the list is a number, which counts from 1. */
static json_t *nth_match(Scanner *scanner)
{
    json_auto_t *list = scanner_css(scanner);
    size_t last = json_array_size(list) - 1;
    guint64 number;
    if (json_array_size(list) < 2 ||
        !g_ascii_string_to_unsigned(
            json_get_text(json_array_get(json_array_get(list, last), 0), "css"), 10, 1, G_MAXINT,
            &number, NULL))
        return scanner_fail(scanner, ":nth-match takes a selector and a number from 1");
    json_array_remove(list, last);
    return json_pack("{s:s,s:O,s:i}", "name", "nth-match", "list", list, "index", (int)number - 1);
}

/* A Test, if that is what the colon at hand begins. Otherwise NULL, and nothing is taken. */
static json_t *pseudo_class(Scanner *scanner)
{
    Scanner before = *scanner;
    scanner->at++;
    g_autofree char *spelt = scanner_word(scanner), *name = g_ascii_strdown(spelt, -1);
    if (text_has_word("visible scope", name))
        return json_pack("{s:s}", "name", name);
    if (text_has_word("near above below left-of right-of", name))
        return scanner_fail(scanner, "places on the screen are no filter here");
    bool of_text = text_has_word("text text-is text-matches has-text", name);
    if (!(of_text || text_has_word("has not is where nth-match", name)) ||
        !scanner_take(scanner, "(")) {
        *scanner = before;
        return NULL;
    }
    scanner_skip_blanks(scanner);
    json_auto_t *test =
        of_text ? json_pack("{s:s,s:o}", "name", name, "text", text_argument(scanner, name))
        : g_str_equal(name, "nth-match")
            ? nth_match(scanner)
            : json_pack("{s:s,s:o}", "name", name, "list", scanner_css(scanner));
    scanner_skip_blanks(scanner);
    return test && scanner_take(scanner, ")") ? json_incref(test)
                                              : scanner_fail(scanner, "its brackets do not match");
}

/* `combinator` leads to it from the compound before. */
static json_t *compound(Scanner *scanner, char combinator)
{
    g_autoptr(GString) css = g_string_new(NULL);
    json_auto_t *tests = json_array();
    while (!scanner->problem && !ends_compound(*scanner->at))
        if ((*scanner->at != ':' || json_array_append_new(tests, pseudo_class(scanner)) < 0) &&
            !scanner->problem)
            copy_piece(scanner, css);
    if (scanner->problem || (!css->len && !json_array_size(tests)))
        return scanner_fail(scanner, "a part of it is empty");
    return json_pack("{s:s#,s:o,s:O}", "combinator", &combinator, 1, "css",
                     json_text(css->len ? css->str : "*"), "tests", tests);
}

static json_t *complex_selector(Scanner *scanner)
{
    json_auto_t *compounds = json_array();
    for (scanner_skip_blanks(scanner); !json_array_size(compounds) || !strchr(",)", *scanner->at);
         scanner_skip_blanks(scanner)) {
        char combinator = ' ';
        if (*scanner->at && strchr(">+~", *scanner->at))
            combinator = *scanner->at++;
        if (combinator != ' ' && !json_array_size(compounds))
            json_array_append_new(compounds, json_pack("{s:s,s:s,s:[{s:s}]}", "combinator", " ",
                                                       "css", "*", "tests", "name", "scope"));
        scanner_skip_blanks(scanner);
        if (json_array_append_new(compounds, compound(scanner, combinator)) < 0)
            return NULL;
    }
    return json_incref(compounds);
}

json_t *scanner_css(Scanner *scanner)
{
    if (++scanner->depth > SELECTOR_DEPTH_MAX)
        return scanner_fail(scanner, "it is nested too deeply");
    json_auto_t *list = json_array();
    do
        if (json_array_append_new(list, complex_selector(scanner)) < 0)
            return NULL;
    while (scanner_take(scanner, ","));
    scanner->depth--;
    return json_incref(list);
}
