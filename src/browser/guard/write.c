#include "browser/guard/write.h"

#include "base/clock.h"
#include "policy/redact.h"

enum { BODY_SHOWN_CHARS = 2000 };

Write *write_new(PausedRequest *request)
{
    Operation *operation = operation_read(request->method, request->url, request->body,
                                          request->kind == REQUEST_DOCUMENT);
    Write *write = g_new(Write, 1);
    *write = (Write){request, operation, g_strconcat(operation->name, operation->record, NULL),
                     clock_now_us()};
    return write;
}

void write_free(Write *write)
{
    paused_request_free(write->request);
    operation_free(write->operation);
    agent_step_unref(write->step);
    g_free(write->key);
    g_free(write->question);
    g_free(write);
}

char *write_grant_name(const Write *write)
{
    return write->by_typing ? g_strdup_printf("typing %s/", write->step->card->site)
                            : redact_text(write->operation->name);
}

/* Redacted before it is cut, as half a secret may no longer look like one. */
char *write_shown_body(const char *body)
{
    g_autofree char *whole = body ? redact_body(body) : g_strdup("(a file or a stream)");
    if (g_utf8_strlen(whole, -1) <= BODY_SHOWN_CHARS)
        return g_steal_pointer(&whole);
    g_autofree char *start = g_utf8_substring(whole, 0, BODY_SHOWN_CHARS);
    return g_strconcat(start, "…", NULL);
}
