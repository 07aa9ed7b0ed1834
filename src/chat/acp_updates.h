/* acp_updates.h: what an ACP agent tells of a session, as a turn. Pure but for the transcript. */
#pragma once
#include "chat/transcript.h"

/* The name under which an agent is given our MCP server. */
#define ACP_SERVER "bh"

/* One session/update of a running turn. `memory` is an object that lasts as long as the turn. */
void acp_updates_apply(Transcript *chat, json_t *memory, const json_t *update);

/* Keeps the models that `options`, a session's configOptions, offer, as the fact `models`:
 * {id, current, options: [{value, name}]}. */
void acp_updates_keep_models(Transcript *chat, const json_t *options);

/* Whether the tool call that a permission is asked for is surely one of ours, which asks for itself
 * what needs asking. */
bool acp_updates_is_ours(json_t *memory, const json_t *call);

/* The card for one that is not. */
json_t *acp_updates_card(const Transcript *chat, const json_t *memory, const json_t *call);
