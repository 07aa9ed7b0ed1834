#include "page/input/keys.h"

#include "base/text.h"

static const struct {
    const char *name, *alias;
    int key_code;
} named_keys[] = {
    {"Enter", "Return", 13},       {"Tab", "Tab", 9},           {"Escape", "Esc", 27},
    {"Backspace", "Backspace", 8}, {"Delete", "Del", 46},       {"ArrowLeft", "Left", 37},
    {"ArrowUp", "Up", 38},         {"ArrowRight", "Right", 39}, {"ArrowDown", "Down", 40},
    {"Home", "Home", 36},          {"End", "End", 35},          {"PageUp", "PgUp", 33},
    {"PageDown", "PgDn", 34},      {"Insert", "Ins", 45},       {"ContextMenu", "Menu", 93},
};

static const struct {
    const char *name, *alias, *other_alias;
    Modifiers bit;
    int key_code;
} modifier_keys[] = {
    {"Alt", "Option", "Alt", KEY_ALT, 18},
    {"Control", "Ctrl", "ControlOrMeta", KEY_CONTROL, 17},
    {"Meta", "Command", "Cmd", KEY_META, 91},
    {"Shift", "Shift", "Shift", KEY_SHIFT, 16},
};

static const struct {
    char plain, shifted;
    int key_code;
    const char *code;
} symbol_keys[] = {
    {' ', ' ', 32, "Space"},       {'`', '~', 192, "Backquote"},   {'-', '_', 189, "Minus"},
    {'=', '+', 187, "Equal"},      {'[', '{', 219, "BracketLeft"}, {']', '}', 221, "BracketRight"},
    {'\\', '|', 220, "Backslash"}, {';', ':', 186, "Semicolon"},   {'\'', '"', 222, "Quote"},
    {',', '<', 188, "Comma"},      {'.', '>', 190, "Period"},      {'/', '?', 191, "Slash"},
};

const Key key_unidentified = {.key = "Unidentified", .key_code = 229};

static bool is_named(const char *given, const char *name)
{
    return g_ascii_strcasecmp(given, name) == 0;
}

static Key named_key(const char *name, const char *code, int key_code)
{
    Key key = {.key_code = key_code, .text = {key_code == 13 ? '\r' : '\0'}};
    g_strlcpy(key.key, name, sizeof key.key);
    g_strlcpy(key.code, code, sizeof key.code);
    return key;
}

Key key_for_modifier(Modifiers modifier)
{
    size_t i = 0;
    while (modifier_keys[i].bit != modifier)
        i++;
    g_autofree char *code = g_strconcat(modifier_keys[i].name, "Left", NULL);
    return named_key(modifier_keys[i].name, code, modifier_keys[i].key_code);
}

bool key_for_char(gunichar c, Key *key)
{
    static const char over_digits[] = ")!@#$%^&*(";
    if (c == '\n') {
        *key = named_key("Enter", "Enter", 13);
        return true;
    }
    *key = (Key){0};
    g_unichar_to_utf8(c, key->key);
    g_unichar_to_utf8(c, key->text);
    if (c < ' ' || c > '~')
        return false;
    const char *over_digit = strchr(over_digits, (int)c);
    if (g_ascii_isalpha(c)) {
        key->key_code = (guchar)g_ascii_toupper((char)c);
        g_snprintf(key->code, sizeof key->code, "Key%c", key->key_code);
    } else if (g_ascii_isdigit(c) || over_digit) {
        key->key_code = over_digit ? '0' + (int)(over_digit - over_digits) : (int)c;
        g_snprintf(key->code, sizeof key->code, "Digit%c", key->key_code);
    }
    bool shifted = g_ascii_isupper(c) || over_digit;
    for (size_t i = 0; i < G_N_ELEMENTS(symbol_keys); i++) {
        if (symbol_keys[i].plain == (char)c || symbol_keys[i].shifted == (char)c) {
            key->key_code = symbol_keys[i].key_code;
            g_strlcpy(key->code, symbol_keys[i].code, sizeof key->code);
            shifted = symbol_keys[i].plain != (char)c;
        }
    }
    key->modifiers = shifted ? KEY_SHIFT : 0;
    return true;
}

static Modifiers modifier_named(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(modifier_keys); i++)
        if (is_named(name, modifier_keys[i].name) || is_named(name, modifier_keys[i].alias) ||
            is_named(name, modifier_keys[i].other_alias))
            return modifier_keys[i].bit;
    return 0;
}

bool key_parse_modifiers(const char *list, Modifiers *modifiers, GError **error)
{
    g_auto(GStrv) names = g_strsplit_set(list, "+, ", 32);
    for (char **name = names; *name; name++) {
        g_autofree char *quoted = text_quoted(*name, 40);
        if (**name && !modifier_named(*name))
            return error_set(error, E_BAD_ARG,
                             "%s is not a modifier; use Alt, Control, Meta or Shift", quoted);
        *modifiers |= modifier_named(*name);
    }
    return true;
}

static bool find_key(const char *name, Modifiers modifiers, Key *key)
{
    guint64 number;
    /* A key may be named by its place, as KeyA, Digit1 and Space are. */
    for (char c = '~'; strlen(name) > 1 && c >= ' '; c--)
        if (key_for_char(c, key) && is_named(name, key->code) &&
            (c == ' ' || key->modifiers == (modifiers & KEY_SHIFT)))
            return true;
    if (g_utf8_strlen(name, -1) == 1) {
        gunichar c = g_utf8_get_char(name);
        /* In a chord a letter names its key: Control+A is Control+a. */
        if (modifiers && c < 0x80 && g_ascii_isalpha(c))
            c = (guchar)(modifiers & KEY_SHIFT ? g_ascii_toupper((char)c)
                                               : g_ascii_tolower((char)c));
        return key_for_char(c, key) || !g_unichar_iscntrl(c);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(named_keys); i++) {
        if (is_named(name, named_keys[i].name) || is_named(name, named_keys[i].alias)) {
            *key = named_key(named_keys[i].name, named_keys[i].name, named_keys[i].key_code);
            return true;
        }
    }
    if (g_ascii_toupper(*name) == 'F' &&
        g_ascii_string_to_unsigned(name + 1, 10, 1, 12, &number, NULL)) {
        g_autofree char *function = g_strdup_printf("F%d", (int)number);
        *key = named_key(function, function, 111 + (int)number);
        return true;
    }
    if (modifier_named(name))
        *key = key_for_modifier(modifier_named(name));
    return modifier_named(name);
}

bool key_parse(const char *chord, const char *modifiers, Key *key, GError **error)
{
    /* The last character is never a separator: "Control++" is Control and the plus key. */
    const char *plus = *chord ? g_strrstr_len(chord, (gssize)strlen(chord) - 1, "+") : NULL;
    const char *name = plus ? plus + 1 : chord;
    g_autofree char *prefix = g_strndup(chord, name - chord);
    Modifiers held = 0;
    if (!key_parse_modifiers(prefix, &held, error) ||
        !key_parse_modifiers(modifiers ?: "", &held, error))
        return false;
    if (!find_key(name, held, key)) {
        g_autofree char *quoted = text_quoted(name, 40);
        return error_set(
            error, E_BAD_ARG,
            "%s is not a key; use one character, Enter, Tab, Escape, Backspace, Delete, Space, "
            "Home, End, "
            "PageUp, PageDown, Arrow{Up,Down,Left,Right} or F1 to F12, and action type for text",
            quoted);
    }
    key->modifiers |= held;
    if (held & ~KEY_SHIFT)
        key->text[0] = '\0';
    return true;
}

void key_adapt_to_mac(Key *key)
{
    static const struct {
        const char *key, *command;
    } edits[] = {{"a", "selectAll"}, {"c", "copy"}, {"x", "cut"},
                 {"v", "paste"},     {"z", "undo"}, {"Z", "redo"}};
    /* With both, the writer knows that it is a Mac. */
    if ((key->modifiers & (KEY_CONTROL | KEY_META)) == KEY_CONTROL && !g_str_equal(key->key, "Tab"))
        key->modifiers ^= KEY_CONTROL | KEY_META;
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++)
        if ((key->modifiers & ~KEY_SHIFT) == KEY_META && g_str_equal(key->key, edits[i].key))
            key->command = edits[i].command;
}

json_t *key_event(const Key *key, bool down)
{
    return json_pack("{s:s,s:s,s:s,s:s,s:i,s:i,s:o*}", "type",
                     !down        ? "keyUp"
                     : *key->text ? "keyDown"
                                  : "rawKeyDown",
                     "key", key->key, "code", key->code, "text", down ? key->text : "",
                     "windowsVirtualKeyCode", key->key_code, "modifiers", key->modifiers,
                     "commands", down && key->command ? json_pack("[s]", key->command) : NULL);
}
