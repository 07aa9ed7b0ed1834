/* write_report.h: telling the agent what became of the writes that the guard has held or stopped,
 * in call->text and as `heldWrites`, and of what it could not hold. */
#pragma once
#include "dispatch/tool.h"

void write_report_append(Call *call);
