/* handover.h: giving the tab to the person for a login or a captcha, and taking it back. */
#pragma once
#include "dispatch/tool.h"

/* Pauses the task and tells the person why. If they can be asked, it waits for them and resumes. */
bool handover_begin(Call *call, GError **error);

/* Pauses the task because a person has begun to use its tab. */
void handover_yield(Call *call);

/* After the task has resumed: appends what changed, if the tab was handed over. */
bool handover_end(Call *call, GError **error);
