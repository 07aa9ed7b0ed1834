/* flow_make.h: from a lane's recording (recording.h) to a flow (flow_file.h). Pure. */
#pragma once
#include "base/error.h"
#include "base/json.h"

/* Where a job seems to begin: at the last page that was opened before anything was sent. */
size_t flow_guess_start(const json_t *recorded);

/* The flow of the steps from `first` on. E_BAD_ARG for one that cannot be replayed. */
json_t *flow_make(const json_t *recorded, size_t first, GError **error);
