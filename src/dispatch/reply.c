#include "dispatch/reply.h"

#include "policy/redact.h"

/* Cut after redaction, which might not know the start of a secret for one. */
static json_t *outgoing_text(const char *text, size_t most)
{
    g_autofree char *redacted = redact_text(text);
    g_autofree char *valid = g_utf8_make_valid(redacted, -1);
    size_t size = strlen(valid);
    while (size > 0 && valid[size - 1] == '\n')
        size--;
    if (size <= most)
        return json_stringn_nocheck(valid, size);
    char mark[64];
    g_snprintf(mark, sizeof mark, "\n(cut: the reply passed %zu %s; ask for less)",
               most < REPLY_TEXT_MAX ? most : 1, most < REPLY_TEXT_MAX ? "bytes" : "MB");
    strcpy(g_utf8_prev_char(valid + most - sizeof mark), mark); /* NOLINT: there is room */
    return json_string_nocheck(valid);
}

static json_t *outgoing_value(const json_t *value)
{
    json_auto_t *redacted = redact_json(value);
    if (json_dumpb(redacted, NULL, 0, JSON_COMPACT | JSON_ENCODE_ANY) <= REPLY_VALUE_MAX)
        return json_incref(redacted);
    return json_pack("{s:b,s:s}", "truncated", true, "reason",
                     "the value passed 8 MB; ask for less");
}

static json_t *outgoing_image(GBytes *image)
{
    gsize size;
    const guchar *bytes = g_bytes_get_data(image, &size);
    g_autofree char *data = g_base64_encode(bytes, size);
    return json_pack("{s:s,s:o}", "mimeType", "image/png", "data", json_string_nocheck(data));
}

size_t reply_room(const Settings *settings)
{
    return settings ? CLAMP(settings->max_reply_bytes, REPLY_TEXT_MIN, REPLY_TEXT_MAX)
                    : REPLY_TEXT_MAX;
}

static json_t *reply_success(const Call *call)
{
    return json_pack("{s:b,s:o,s:o,s:o*}", "ok", true, "text",
                     outgoing_text(call->text->str, reply_room(call->settings)), "value",
                     outgoing_value(call->value), "image",
                     call->image ? outgoing_image(call->image) : NULL);
}

json_t *reply_failure(const GError *error, ActedNote note, const char *details,
                      const Settings *settings)
{
    static const char *const acted_names[] = {
        [ACTED_NO] = "no", [ACTED_UNKNOWN] = "unknown", [ACTED_YES] = "yes"};
    const char *code = error_name(error_code(error));
    g_autoptr(GString) text = g_string_new(NULL);
    /* A message may go on with a list of candidates, a line each. */
    int first_line = (int)strcspn(error->message, "\n");
    g_string_printf(text, "%s: %.*s", code, first_line, error->message);
    if (error->domain == G_FILE_ERROR)
        g_string_append(text, "; check the disk's space and permissions");
    Acted acted = note.acted;
    if (acted && !note.is_in_message)
        g_string_append_printf(text, " (acted: %s)", acted_names[acted]);
    g_string_append_printf(text, "%s\n%s", error->message + first_line,
                           details + (*details == '\n'));
    return json_pack("{s:b,s:o,s:{s:s,s:o,s:s*}}", "ok", false, "text",
                     outgoing_text(text->str, reply_room(settings)), "error", "code", code,
                     "message", outgoing_text(error->message, REPLY_TEXT_MAX), "acted",
                     acted_names[acted]);
}

json_t *reply_of(const Call *call, const GError *error)
{
    if (!error)
        return reply_success(call);
    json_t *reply = reply_failure(error, (ActedNote){call->acted, call->acted_is_told},
                                  call->text->str, call->settings);
    if (call->diagnosis)
        json_object_set_new(json_object_get(reply, "error"), "diagnosis",
                            outgoing_text(call->diagnosis, REPLY_TEXT_MAX));
    return reply;
}
