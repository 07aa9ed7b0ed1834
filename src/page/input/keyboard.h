/* keyboard.h: actions with real key events. They go to action->target, which is focused first,
 * or else to whatever has focus. */
#pragma once
#include "page/input/action.h"
#include "page/input/keys.h"

bool keyboard_press(Action *action, const char *chord, const char *modifiers, int repeat,
                    GError **error);

/* Adds to what the field holds. */
bool keyboard_type(Action *action, const char *text, GError **error);

/* The steps that fill shares. Neither confirms nor settles. */
bool keyboard_send_key(Action *action, const Key *key, GError **error);
bool keyboard_send_text(Action *action, const char *text, GError **error);
