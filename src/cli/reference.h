/* reference.h: docs/reference/tools.md, made from the rows of tools, verbs, settings and error
 * codes. */
#pragma once

char *reference_page(void);
