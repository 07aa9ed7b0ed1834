/* departures.h: when a step sets off for a new site, the fence stops it. This asks the user, and
 * then goes there. */
#pragma once
#include "dispatch/observer.h"

extern const CallObserver departures_observer;
