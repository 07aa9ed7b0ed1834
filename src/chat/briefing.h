/* briefing.h: readies a chat's lane for a prompt, and tells the model where the user is. */
#pragma once
#include "base/deadline.h"
#include "base/settings.h"

/* `order` is {lane, idleLanes, workspace, page?, attachments?, seen?, noted?}, where `page` is
 * {targetId, url, title, readable}, `idleLanes` must give up the tabs that they have borrowed, and
 * the last two are the `told` of earlier prompts. Returns {text, told: {seen?, noted}}.
 * It waits for the browser, but never for the user. */
json_t *briefing_make(const json_t *order, const Settings *settings, Cancel *cancel);
