/* lane_title.h: what a person knows a task by, on its cards, in the log and on its tab group.
 * These need no turn. */
#pragma once
#include "task/lane.h"

/* The lane of the command line, and the start of that of an MCP connection, unless one is named. */
#define LANE_OF_CLI "dsh-cli"
#define LANE_OF_MCP_PREFIX "mcp-"

/* What a caller tells of itself. Either may be NULL. */
typedef struct {
    const char *client; /* the program's own name */
    const char *title;  /* the whole title, where the caller knows one, as of a chat */
} TitleClues;

void lane_set_title(Lane *lane, TitleClues clues);
char *lane_title(Lane *lane);
