/* dialogs.h: answers an alert at once, and keeps a confirm or a prompt for page_dialog. */
#pragma once
#include "page/internal.h"

extern const PagePart dialogs_part;

/* Until the call leaves the page, an alert waits for its answer as the other dialogs do. */
void dialogs_keep_alerts(Page *page);
