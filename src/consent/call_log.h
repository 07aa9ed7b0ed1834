/* call_log.h: writes each call that needs consent, or changes something, to the audit log. */
#pragma once
#include "dispatch/observer.h"

extern const CallObserver call_log_observer;

/* Writes that a step is about to be sent, in case its call never ends. */
void call_log_beginning(const Call *call, const char *site, const char *what);

/* Writes that the call's step has sent WebSocket messages which the user was not asked about. */
void call_log_unasked(const Call *call, guint messages);
