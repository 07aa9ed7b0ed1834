/* act_kinds.h: each `action` of browser_act, given arguments that fit that tool's row. */
#pragma once
#include "page/input/action.h"

/* Whatever can be refused without a page. */
bool act_check(const json_t *args, GError **error);

/* act_check, then finds the target and acts on it. */
bool act_perform(Action *action, const json_t *args, GError **error);
