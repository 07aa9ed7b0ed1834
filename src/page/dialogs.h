/* dialogs.h: answers an alert at once, and keeps a confirm or a prompt for page_dialog. */
#pragma once
#include "page/internal.h"

extern const PagePart dialogs_part;
