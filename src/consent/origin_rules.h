/* origin_rules.h: allowedOrigins and blockedOrigins at the end of a call. It withholds what was
 * read on a forbidden page, and tells of the navigations that the guard stopped. */
#pragma once
#include "dispatch/observer.h"

extern const CallObserver origin_rules_observer;
