/* page_snapshot.h: the replies of the page_* tools, whose text is their value as JSON. */
#pragma once
#include "dispatch/tool.h"

/* Adds the controls of the viewport to call->value, within the budget of a view. They are those of
 * the look that a change report has just taken: another look would take whatever had appeared since
 * for known, and no later report would tell of it. */
bool page_snapshot_add_reported(Call *call, GError **error);

/* Makes call->value the reply's text, with the tabs that opened or closed. Always true. */
bool page_reply(Call *call);
