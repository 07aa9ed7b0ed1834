/* common_params.h: parameters that several rows share. */
#pragma once
#include "dispatch/tool.h"

// clang-format off
#define PARAM_TARGET_ID {"targetId", PARAM_STRING, "A tab of this task; by default the current one."}
#define PARAM_TAB_ID {"tabId", PARAM_STRING, "A tab that the user shared or this task opened; by default the current one."}
#define PARAM_REF {"ref", PARAM_STRING, "An element's ref, such as e7."}
#define PARAM_SELECTOR {"selector", PARAM_STRING, "A CSS selector, tried in shadow roots and frames too; the first visible match counts."}
#define PARAM_NAME {"name", PARAM_STRING, "The element's label or text. An exact name wins, then part of one, then text; a tie is refused."}
// clang-format on

#define PARAM_CONSEQUENCE                                                                          \
    {                                                                                              \
        "consequence", PARAM_STRING,                                                               \
            "If the step pays, sends, publishes or deletes: one sentence that tells the user so, " \
            "in their language. Where approvals are asked for, it then always asks.",              \
            .hint = "If it pays, sends, publishes or deletes: a sentence for the user"             \
    }
