/* page_act.h: what page_act shares with page_scroll. */
#pragma once
#include "dispatch/tool.h"

// clang-format off
#define PARAMS_SCROLL \
    {"direction", PARAM_STRING, "For scrolling by a distance.", .choices = "up|down|left|right"}, \
    {"amount", PARAM_NUMBER, "In pixels; by default 80% of the viewport's height."}
// clang-format on

/* The arguments of browser_act for `action`, with the target that `args` name, if they are given.
 */
json_t *page_act_arguments(const json_t *args, const char *action);

/* Runs browser_act with `inner` (taken), and replies with what changed and a short snapshot. */
bool page_act_run(Call *call, json_t *inner, GError **error);
