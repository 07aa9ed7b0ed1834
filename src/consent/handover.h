/* handover.h: giving the tab to the person for a login or a captcha, and taking it back. */
#pragma once
#include "dispatch/observer.h"

/* Pauses the task and tells the person why. If they can be asked, it waits for them and resumes. */
bool handover_begin(Call *call, GError **error);

/* Pauses the task when a person has begun to use its tab. */
extern const CallObserver handover_observer;

/* After the task has resumed: appends what changed, if the tab was handed over. */
bool handover_end(Call *call, GError **error);
