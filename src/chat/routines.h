/* routines.h: flows as the panel offers them, saved from a chat's steps and run with no model. A
 * save or a run is a turn of its chat, with the fact `routine`. For the broker's thread. */
#pragma once
#include "chat/broker.h"

/* {url} -> {routines: [{name, parameters}], tables}: the flows that begin on that site, and
 * chat_files_tables. */
json_t *routines_list(Broker *broker, const json_t *request, GError **error);

/* A plan is {name, values, source?, encoding?, columns?}: `values` and `columns` give each
 * parameter a text or a column's title, and `source` is what chat_files_path takes. {plan} ->
 * {titles, count?, rows?, problem?}: the file's columns, and the first rows as they would be
 * entered. */
json_t *routines_preview(Broker *broker, const json_t *request, GError **error);

/* {plan, page}, and {name, page}. The chat must be at rest. */
bool routines_run(Broker *broker, Transcript *chat, const json_t *request, GError **error);
void routines_save(Broker *broker, Transcript *chat, const json_t *request);

/* Takes word of a run's progress. */
void routines_receive(Broker *broker, const json_t *message);
