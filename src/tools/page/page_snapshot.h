/* page_snapshot.h: the replies of the page_* tools, whose text is their value as JSON. */
#pragma once
#include "dispatch/tool.h"

typedef struct {
    int offset, max_elements;
    bool with_text;
} SnapshotShape;

/* Adds the viewport to call->value, within the budget of a view. */
bool page_snapshot_add(Call *call, SnapshotShape shape, GError **error);

/* Makes call->value the reply's text, with the tabs that opened or closed. Always true. */
bool page_reply(Call *call);
