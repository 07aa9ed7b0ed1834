/* tab_list.h: the text of a list of tabs, which browser_status and browser_tabs share. */
#pragma once
#include "dispatch/tool.h"

/* Adds `tabs` and `current` to call->value, and a line for each tab to call->text. */
bool tab_list_report(Call *call, Browser *browser, GError **error);

/* Appends `<id> "title" url` for an object with those members, and no line break. */
void tab_list_append(Call *call, const json_t *tab);
