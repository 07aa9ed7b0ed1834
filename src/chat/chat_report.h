/* chat_report.h: saving a chat's steps as a report (trace/timeline.h). For the broker's thread. */
#pragma once
#include "chat/broker.h"

/* The chat must be idle. It gets the file as an item, or else a notice. */
void chat_report_save(Broker *broker, Transcript *chat);
