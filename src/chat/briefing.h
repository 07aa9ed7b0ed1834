/* briefing.h: readies a chat's lane for a prompt, and tells the model where the user is. */
#pragma once
#include "chat/errand.h"

/* As an errand, for the fact `pending`. Its `page` is {targetId, url, title, readable}. `done` gets
 * {text, told: {seen?, noted}, images}, where `told` belongs in the chat's facts once the agent has
 * the prompt, and `images` are the paths of attached pictures. With the fact `recap`, the text also
 * has the chat so far. It waits for the browser, but never for the user. */
void briefing_begin(Broker *broker, Transcript *chat, json_t *source, ErrandDone done);

/* For an errand's work: frees the idle lanes, and gives the chat's own the tab of `order`'s page.
 */
bool briefing_ready_lane(const json_t *order, const Settings *settings, Cancel *cancel,
                         GError **error);
