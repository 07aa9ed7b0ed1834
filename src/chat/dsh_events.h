/* dsh_events.h: the events of a DSH session, which our plugin passes on, as a turn. */
#pragma once
#include "chat/transcript.h"

/* `event` is {seq, type, data}. One that has been seen is ignored. */
void dsh_events_apply(Transcript *chat, const json_t *event);
