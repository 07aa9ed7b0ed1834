/* markdown.h: GitHub-flavoured Markdown from the probe's outline (probe/extract/outline.js). Pure.
 * Page text is redacted and escaped, so every heading, list, link, cell and fence is ours. */
#pragma once
#include "base/json.h"

/* With `main_only`: the page's main landmark or its one article, less navigation; on a page with
 * neither, all but its navigation, header, footer and sidebars. */
char *markdown_write(const json_t *outline, bool main_only);
