#include "page/input/keyboard.h"

#include "base/text.h"
#include "page/input/form.h"
#include "page/input/stored_secrets.h"
#include "page/input/user_activity.h"

/* `text`, which is taken and may be NULL, is inserted while the key is down. */
static bool send_stroke(Action *action, const Key *key, json_t *text, GError **error)
{
    static const char method[] = "Input.dispatchKeyEvent";
    json_auto_t *inserted = text;
    if (!deadline_check(action->deadline, "the page", error) ||
        !user_activity_yield(action->page, error))
        return false;
    if (!inserted)
        cdp_send(action->page->session, method,
                 user_activity_note_input(action->page, key_event(key, true)));
    else if (!action_send(action, method, key_event(key, true), error) ||
             !action_send(action, "Input.insertText", json_incref(inserted), error))
        return false;
    return action_send(action, method, key_event(key, false), error);
}

bool keyboard_send_key(Action *action, const Key *key, GError **error)
{
    return send_stroke(action, key, NULL, error);
}

void keyboard_adapt(Action *action, Key *key)
{
    if (!(key->modifiers & (KEY_CONTROL | KEY_META)))
        return;
    json_auto_t *reply =
        cdp_call(action->page->session, "Runtime.evaluate",
                 json_pack("{s:s}", "expression", "navigator.platform"), action->deadline, NULL);
    if (g_str_has_prefix(json_get_text(json_object_get(reply, "result"), "value"), "Mac"))
        key_adapt_to_mac(key);
}

bool keyboard_send_chord(Action *action, const char *chord, GError **error)
{
    Key key;
    if (!key_parse(chord, NULL, &key, error))
        return false;
    keyboard_adapt(action, &key);
    return keyboard_send_key(action, &key, error);
}

/* A letter of any script is a key on somebody's keyboard. */
static bool find_key_for(const char *at, Key *key)
{
    gunichar c = g_utf8_get_char(at);
    return key_for_char(c, key) || (c <= 0xffff && g_unichar_isalnum(c));
}

bool keyboard_send_text(Action *action, const char *text, GError **error)
{
    Key key;
    for (const char *at = text, *end; *at; at = end) {
        for (end = at; *end && *end != '\r' && !find_key_for(end, &key);)
            end = g_utf8_next_char(end);
        /* What has no key goes in whole, as from an input method, so that an emoji is not split. */
        if (end > at) {
            if (!send_stroke(action, &key_unidentified,
                             json_pack("{s:s%}", "text", at, (size_t)(end - at)), error))
                return false;
            continue;
        }
        end = g_utf8_next_char(at);
        if (*at != '\r' && !keyboard_send_key(action, &key, error))
            return false;
    }
    return true;
}

/* Follows focus down through frames. `focus` gets the probe's answer from the last one. */
static Document *focused_document(Action *action, json_t **focus, GError **error)
{
    Document *document = NULL;
    *focus =
        document_call_main(action->page, &document, "readFocus", NULL, action->deadline, error);
    while (json_member_is(json_object_get(*focus, "fact"), "role", "iframe")) {
        int owner = json_get_int(json_object_get(*focus, "fact"), "id", 0);
        g_clear_pointer(focus, json_decref);
        document = document_child(action->page, document, owner, action->deadline, error);
        *focus = document ? document_call(action->page, document, "readFocus", NULL,
                                          action->deadline, error)
                          : NULL;
    }
    return *focus ? document : NULL;
}

static bool confirm_keys(Action *action, Document *document, GError **error)
{
    json_auto_t *receipt = action_receipt(action, document, error);
    if (!receipt)
        return false;
    if (!json_is_null(receipt) && !json_get_int(receipt, "keys", 0))
        return error_set(error, E_CLICK_INTERCEPTED,
                         "the keys were sent, but the page was not seen to get them; look before "
                         "sending them again");
    action->input = INPUT_ARRIVED;
    return true;
}

void keyboard_name_modifiers(Modifiers modifiers, GString *out)
{
    for (Modifiers bit = KEY_ALT; bit <= KEY_SHIFT; bit <<= 1)
        if (modifiers & bit)
            g_string_append_printf(out, "%s%s", modifiers & (bit - 1) ? "+" : "",
                                   key_for_modifier(bit).key);
}

void keyboard_hold(Action *action, Modifiers modifiers, bool down)
{
    Modifiers held = down ? 0 : modifiers;
    for (Modifiers bit = KEY_ALT; bit <= KEY_SHIFT; bit <<= 1) {
        if (modifiers & bit) {
            Key key = key_for_modifier(bit);
            key.modifiers = held ^= bit;
            cdp_send(action->page->session, "Input.dispatchKeyEvent",
                     user_activity_note_input(action->page, key_event(&key, down)));
        }
    }
}

static Document *focus_target(Action *action, GError **error)
{
    json_auto_t *focus = NULL;
    if (!action->target) {
        Document *document = focused_document(action, &focus, error);
        return document && action_arm(action, document, TYPING_TIMER_MS, error) ? document : NULL;
    }
    if (!action_arm(action, action->target->document, TYPING_TIMER_MS, error))
        return NULL;
    GError *cause = NULL;
    do {
        json_decref(focus);
        focus = action_ask(action, "focus",
                           json_pack("{s:s}", "select", action->literal ? "start" : "end"), &cause);
        if (json_get_bool(focus, "focused", false))
            return action->target->document;
        if (json_get_bool(focus, "isHeir", false)) {
            return form_pass_to(action, json_object_get(focus, "taker"), error)
                       ? action->target->document
                       : NULL;
        }
        if (focus && action->literal) {
            action_drop_target(action);
            return focus_target(action, error);
        }
    } while (focus && action_linger(action, &cause));
    if (cause)
        error_pass(error, cause);
    else
        error_set(error, E_CLICK_INTERCEPTED,
                  "%s does not take focus; click it, then press with no target",
                  action->target->label);
    return NULL;
}

bool keyboard_set_focus(Action *action, bool focused, GError **error)
{
    if (!action_arm(action, action->target->document, TIMER_MS, error))
        return false;
    json_auto_t *answer = action_ask(action, focused ? "focus" : "blur", NULL, error);
    if (!answer)
        return false;
    action->input = INPUT_ARRIVED;
    action->has_effect = true;
    g_string_printf(action->headline,
                    !focused                                  ? "moved the focus from %s"
                    : json_get_bool(answer, "focused", false) ? "focused %s"
                                                              : "%s did not take the focus",
                    action->target->label);
    return action_settle(action, error);
}

/* The clipboard would carry a secret to any other site. */
static bool check_secrets(Action *action, const Key *key, GError **error)
{
    bool commands = key->modifiers & (KEY_CONTROL | KEY_META);
    bool copies = commands
                      ? !g_ascii_strcasecmp(key->key, "c") || !g_ascii_strcasecmp(key->key, "x") ||
                            g_str_equal(key->key, "Insert")
                      : key->modifiers & KEY_SHIFT && g_str_equal(key->key, "Delete");
    if (copies)
        return stored_secrets_check_absent(action->page, "copying", action->deadline, error);
    return text_has_word("Enter Tab Escape", key->key) ||
           stored_secrets_check_unfocused(action->page, action->deadline, error);
}

bool keyboard_press(Action *action, const char *chord, const char *modifiers, int repeat,
                    GError **error)
{
    Key key;
    Document *document =
        key_parse(chord, modifiers, &key, error) ? focus_target(action, error) : NULL;
    if (!document || !check_secrets(action, &key, error))
        return false;
    keyboard_adapt(action, &key);
    json_object_set_new(action->result, "key", json_string(chord));
    g_string_assign(action->headline, "pressed ");
    for (Modifiers bit = KEY_ALT; bit <= KEY_SHIFT; bit <<= 1)
        if (key.modifiers & bit && (bit != KEY_SHIFT || strlen(key.text) != 1 || *key.text == '\r'))
            g_string_append_printf(action->headline, "%s+", key_for_modifier(bit).key);
    g_string_append(action->headline, g_str_equal(key.key, " ") ? "Space" : key.key);
    if (repeat > 1)
        g_string_append_printf(action->headline, " %d times", repeat);
    if (action->target)
        g_string_append_printf(action->headline, " on %s", action->target->label);

    bool sent = true;
    keyboard_hold(action, key.modifiers, true);
    for (int done = 0; done < repeat && sent; done++)
        sent = keyboard_send_key(action, &key, error);
    keyboard_hold(action, key.modifiers, false);
    return sent && confirm_keys(action, document, error) && action_settle(action, error);
}

/* Focuses where `text` is to go, and says so. `verb` also names the result's count. */
static Document *begin_entry(Action *action, const char *verb, const char *text, GError **error)
{
    if (action->target && !form_prefer_field(action, error))
        return NULL;
    Document *document = focus_target(action, error);
    json_auto_t *focus =
        document ? document_call(action->page, document, "readFocus", NULL, action->deadline, error)
                 : NULL;
    if (!focus || !stored_secrets_check_unfocused(action->page, action->deadline, error))
        return NULL;
    if (!action->target && json_is_object(json_object_get(focus, "fact")))
        action->target = target_from_fact(action->page, document, json_object_get(focus, "fact"));
    glong length = g_utf8_strlen(text, -1);
    json_object_set_new(action->result, verb, json_integer(length));
    g_string_printf(action->headline, "%s %ld character%s into %s", verb, length,
                    length == 1 ? "" : "s",
                    action->target ? action->target->label : "the page, where no field has focus");
    return document;
}

bool keyboard_type(Action *action, const char *text, GError **error)
{
    Document *document = begin_entry(action, "typed", text, error);
    return document && keyboard_send_text(action, text, error) &&
           confirm_keys(action, document, error) && action_settle(action, error);
}

bool keyboard_paste(Action *action, const char *text, GError **error)
{
    Document *document = begin_entry(action, "pasted", text, error);
    if (!document)
        return false;
    action->input = INPUT_UNKNOWN;
    json_auto_t *taken = document_call(action->page, document, "paste",
                                       json_pack("{s:s}", "text", text), action->deadline, error);
    if (!taken)
        return false;
    action->input = json_is_true(taken) ? INPUT_ARRIVED : INPUT_NONE;
    return json_is_true(taken)
               ? action_settle(action, error)
               : error_set(error, E_BAD_ARG,
                           "nothing took the paste; name a field, or click where it should go");
}
