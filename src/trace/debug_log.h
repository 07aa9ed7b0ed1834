/* debug_log.h: with the `debug` setting, writes each call's course to debug.log (log_file.h): its
 * tool, the names of its arguments, each command to the browser, and its outcome, with times. It
 * holds no value of an argument and no text of a page, and what it does hold is redacted. */
#pragma once
#include "dispatch/observer.h"

extern const CallObserver debug_log_observer;
