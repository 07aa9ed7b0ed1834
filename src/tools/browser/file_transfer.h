/* file_transfer.h: what browser_upload and browser_download share, and the downloads that any call
 * may start. */
#pragma once
#include "browser/downloads.h"
#include "dispatch/observer.h"
#include "page/input/action.h"

/* Sets call->acted, and appends the action's headline and what changed. */
void file_transfer_report_action(Call *call, Action *action);

/* Moves a download that has ended into downloadDir, appends a line, and returns {path, bytes,
 * filename}. E_DOWNLOAD_FAILED when it broke off. It is forgotten either way. */
json_t *file_transfer_keep(Call *call, const Download *download, GError **error);

/* Tells of the tab's downloads, in call->text and as `downloads`, after a short wait for those that
 * began during the call. The task's own are kept, or discarded under readOnly. */
extern const CallObserver downloads_observer;

/* Whether every download in the tab is the task's. In a borrowed one, the user may start some. */
bool file_transfer_owns_tab(const Call *call);
