/* flow_actions.h: the actions of browser_task that list, save and run flows. */
#pragma once
#include "dispatch/tool.h"

bool flow_actions_list(Call *call, GError **error);
bool flow_actions_save(Call *call, GError **error);

/* A job of steps (step.h). */
bool flow_actions_run(Call *call, GError **error);

/* In the text of a run over rows, the path of its results follows this. */
#define FLOW_RESULTS_LINE "\neach row's result: "

/* Writes the flow as a Playwright test, under downloadDir. */
bool flow_actions_export(Call *call, GError **error);
