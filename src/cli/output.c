#include "cli/output.h"

#include <errno.h>
#include <stdio.h>

#include "dispatch/dispatch.h"

/* Not g_print, which would turn UTF-8 into question marks in the C locale. */
static void print_line(FILE *stream, const char *text)
{
    fputs(text, stream);
    if (!g_str_has_suffix(text, "\n"))
        fputc('\n', stream);
}

int output_result(const Invocation *invocation, const char *text, const json_t *value)
{
    g_autofree char *json =
        value && invocation_has(invocation, "json") ? json_to_text(value) : NULL;
    print_line(stdout, json ?: text);
    if ((fflush(stdout) == 0 && !ferror(stdout)) || errno == EPIPE)
        return 0;
    fprintf(stderr, "E_IO: the command ran, but its output was lost (%s); send it elsewhere\n",
            g_strerror(errno));
    return 1;
}

int output_reply(const Invocation *invocation, const json_t *reply)
{
    const char *text = json_get_text(reply, "text");
    if (json_get_bool(reply, "ok", false))
        return output_result(invocation, text, json_object_get(reply, "value"));
    print_line(stderr, text);
    const char *diagnosis = json_get_string(json_object_get(reply, "error"), "diagnosis");
    if (diagnosis)
        fprintf(stderr, "diagnosis: %s\n", diagnosis);
    if (invocation_has(invocation, "json")) {
        json_auto_t *failure =
            json_pack("{s:b, s:O*}", "ok", false, "error", json_object_get(reply, "error"));
        output_result(invocation, "", failure);
    }
    return invocation->unknown_verb ? 2 : 1;
}

int output_error(const Invocation *invocation, const GError *error)
{
    json_auto_t *reply = dispatch_failure(error);
    return output_reply(invocation, reply);
}
