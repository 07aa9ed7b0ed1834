/* common_params.h: parameters that several rows share. */
#pragma once
#include "dispatch/tool.h"

// clang-format off
#define PARAM_TARGET_ID {"targetId", PARAM_STRING, "A tab of this task; by default the current one."}
#define PARAM_TAB_ID {"tabId", PARAM_STRING, "A tab that the user shared or this task opened; by default the current one."}
#define PARAM_REF {"ref", PARAM_STRING, "An element's ref, such as e7."}
#define SELECTOR_HELP "CSS or a Playwright selector, tried in shadow roots and frames too"
#define PARAM_SELECTOR {"selector", PARAM_STRING, SELECTOR_HELP "; the first visible match counts."}
#define PARAM_ONE_SELECTOR {"selector", PARAM_STRING, SELECTOR_HELP "; a tie is refused."}
#define PARAM_WITHIN {"within", PARAM_STRING, "Narrows name or selector to the row, card or dialog that has these words.", .hint = "Words of its row, card or dialog"}
#define PARAM_NTH {"nth", PARAM_NUMBER, "Which of equal matches, counted from 0 in the order of the page.", .hint = "Of equal matches, from 0"}
#define PARAM_NAME {"name", PARAM_STRING, "The element's label or text. An exact name wins, then part of one, then text; a tie is refused."}
// clang-format on

#define PARAM_CONSEQUENCE                                                                          \
    {                                                                                              \
        "consequence", PARAM_STRING,                                                               \
            "If the step pays, sends, publishes or deletes: one sentence that tells the user so, " \
            "in their language. Where approvals are asked for, it then always asks.",              \
            .hint = "If it pays, sends, publishes or deletes: a sentence for the user"             \
    }
