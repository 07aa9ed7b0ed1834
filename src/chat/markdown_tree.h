/* markdown_tree.h: a model's Markdown as a tree, from which the panel builds DOM nodes. Pure. */
#pragma once
#include "base/json.h"

/* An array of nodes. A node is a string, or {tag, kids?, href?, start?, align?}, where `tag` is one
 * of p, h1 to h6, blockquote, ul, ol, li, pre, code, em, strong, del, a, br, hr, table, tr, th and
 * td. HTML stays text, an image becomes a link, and `href` is always http(s). */
json_t *markdown_tree(const char *text);
