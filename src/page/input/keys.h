/* keys.h: key names and chords, on a US layout. Pure. */
#pragma once
#include "base/error.h"
#include "base/json.h"

/* The bits of Input.dispatchKeyEvent. */
typedef enum { KEY_ALT = 1, KEY_CONTROL = 2, KEY_META = 4, KEY_SHIFT = 8 } Modifiers;

typedef struct {
    char key[16], code[16];
    char text[8]; /* what it types, or "" */
    int key_code;
    Modifiers modifiers;
    const char *command; /* the editing command that goes with it, or NULL */
} Key;

/* What a phone's keyboard or an input method sends, whatever the text. */
extern const Key key_unidentified;

/* Parses "Enter", "a" or "Control+Shift+k". `modifiers` is a comma-separated list, or NULL. */
bool key_parse(const char *chord, const char *modifiers, Key *key, GError **error);

/* Adds those of a list such as "Control,Shift" to `*held`. */
bool key_parse_modifiers(const char *list, Modifiers *held, GError **error);

/* The key that types `c`. False for a character that the layout has no key for. */
bool key_for_char(gunichar c, Key *key);

/* The key of one modifier. */
Key key_for_modifier(Modifiers modifier);

/* Makes a shortcut that is written for Windows and Linux work on a Mac, which has Command where
 * they have Control, and edits only when it is told the command. */
void key_adapt_to_mac(Key *key);

/* Parameters of Input.dispatchKeyEvent. */
json_t *key_event(const Key *key, bool down);
