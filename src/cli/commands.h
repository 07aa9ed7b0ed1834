/* commands.h: the commands that are not tools. */
#pragma once
#include "cli/verbs.h"

/* Ends with a row whose `run` is NULL. */
extern const Command command_table[];
