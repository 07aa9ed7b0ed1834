/* keyboard.h: actions with real key events. They go to action->target, which is focused first,
 * or else to whatever has focus. */
#pragma once
#include "page/input/action.h"
#include "page/input/keys.h"

bool keyboard_press(Action *action, const char *chord, const char *modifiers, int repeat,
                    GError **error);

/* Adds to what the field holds. */
bool keyboard_type(Action *action, const char *text, GError **error);

/* As a paste at the caret would, but the system's clipboard is not touched. */
bool keyboard_paste(Action *action, const char *text, GError **error);

/* Presses the keys of `modifiers`, or lets them go, without waiting for the page. */
void keyboard_hold(Action *action, Modifiers modifiers, bool down);

/* Appends them as "Control+Shift". */
void keyboard_name_modifiers(Modifiers modifiers, GString *out);

/* The steps that fill shares. None confirms or settles. */
bool keyboard_send_key(Action *action, const Key *key, GError **error);
bool keyboard_send_chord(Action *action, const char *chord, GError **error);
bool keyboard_send_text(Action *action, const char *text, GError **error);

/* Turns Control into Command if the page is on a Mac, as its own scripts would see it. Only a key
 * with one of those costs a question to the page. */
void keyboard_adapt(Action *action, Key *key);

/* Gives the target the focus, or takes that from it. */
bool keyboard_set_focus(Action *action, bool focused, GError **error);
