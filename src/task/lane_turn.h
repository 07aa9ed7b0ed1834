/* lane_turn.h: a lane's calls take turns, in the order in which they came. A job that waits lends
 * its turn to the calls that only look, and keeps its place ahead of all the others. */
#pragma once
#include "task/lane.h"

typedef enum { TURN_TO_CHANGE, TURN_TO_LOOK } TurnKind;

typedef struct LaneTurn LaneTurn;

/* Waits for the calls that came earlier. The last to leave drops the lane's leases. */
bool lane_enter(Lane *lane, TurnKind kind, Deadline deadline, GError **error);
void lane_leave(Lane *lane);

/* Whether the turn in hand is lent by a call that has not ended. */
bool lane_turn_is_borrowed(Lane *lane);

/* Until the turn is back, nothing of the lane or of its pages may be used. */
LaneTurn *lane_lend_turn(Lane *lane);

/* False when a look still has it at `deadline`; call it again. */
bool lane_reclaim_turn(Lane *lane, LaneTurn *turn, Deadline deadline);
