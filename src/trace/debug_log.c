#include "trace/debug_log.h"

#include "base/clock.h"
#include "base/debug.h"
#include "dispatch/registry.h"
#include "os/self.h"
#include "policy/redact.h"
#include "policy/url.h"
#include "store/lane_file.h"
#include "store/log_file.h"

static void write_line(const char *words, void *data)
{
    const Call *call = data;
    g_autofree char *now = lane_file_now();
    g_autofree char *line =
        g_strdup_printf("%s %s +%.1f ms %s", now, lane_name(call->lane),
                        (double)(clock_now_us() - call->began_us) / 1000, words);
    g_autofree char *redacted = redact_text(line);
    log_file_append(call->settings->state_dir, "debug", "log", redacted, NULL);
}

static void begin(Call *call)
{
    if (!call->settings->debug)
        return;
    debug_listen(write_line, call);
    g_autoptr(GString) names = g_string_new(NULL);
    const char *name;
    json_t *value;
    json_object_foreach (call->args, name, value) {
        const Param *param = tool_param(call->tool, name);
        g_string_append_printf(names, " %s", name);
        if (param && param->choices && json_is_string(value))
            g_string_append_printf(names, "=%s", json_string_value(value));
    }
    debug_tell("bh %s: %s%s", self_version(), call->tool->name, names->str);
}

static void end(Call *call, const GError *outcome)
{
    if (!call->settings->debug)
        return;
    g_autofree char *url = call->page ? page_url(call->page) : NULL;
    g_autofree char *origin = url ? url_origin(url) : NULL;
    debug_tell("%s, with %zu bytes of text, on %s", error_name(error_code(outcome)),
               call->text->len, origin ?: "no site");
    debug_listen(NULL, NULL);
}

const CallObserver debug_log_observer = {.begin = begin, .end = end};
