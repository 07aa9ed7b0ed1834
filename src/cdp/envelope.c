#include "cdp/envelope.h"

#include <string.h>

/* The closing quote of the string whose content starts at `start`, or NULL. */
static const char *string_end(const char *start, const char *end)
{
    for (const char *quote = start; (quote = memchr(quote, '"', end - quote)); quote++) {
        const char *run = quote;
        while (run > start && run[-1] == '\\')
            run--;
        if ((quote - run) % 2 == 0)
            return quote;
    }
    return NULL;
}

static bool is_key(const char *key, const char *name)
{
    size_t length = strlen(name);
    return key && strncmp(key, name, length) == 0 && key[length] == '"';
}

static bool copy(char *out, size_t room, const char *start, const char *end)
{
    if ((size_t)(end - start) >= room)
        return false;
    memcpy(out, start, end - start);
    out[end - start] = '\0';
    return true;
}

static gint64 read_id(const char *at, const char *end)
{
    gint64 id = 0;
    for (; at < end && g_ascii_isdigit(*at) && id < G_MAXINT; at++)
        id = id * 10 + (*at - '0');
    return id;
}

bool envelope_read(const char *text, size_t size, Envelope *envelope)
{
    *envelope = (Envelope){0};
    const char *end = text + size;
    const char *key = NULL; /* of the outermost member that is being read */
    int depth = 0;
    for (const char *at = text; at < end; at++) {
        if (*at == '{' || *at == '[') {
            depth++;
        } else if (*at == '}' || *at == ']') {
            depth--;
        } else if (*at == '"') {
            const char *start = at + 1;
            at = string_end(start, end);
            if (!at)
                return false;
            if (depth != 1)
                continue;
            if (!key)
                key = start;
            else if (is_key(key, "method") &&
                     !copy(envelope->method, sizeof envelope->method, start, at))
                return false;
            else if (is_key(key, "sessionId") &&
                     !copy(envelope->session, sizeof envelope->session, start, at))
                return false;
        } else if (depth == 1 && *at == ',') {
            key = NULL;
        } else if (depth == 1 && g_ascii_isdigit(*at) && is_key(key, "id")) {
            envelope->id = read_id(at, end);
            return envelope->id > 0;
        }
    }
    return envelope->method[0] != '\0';
}
