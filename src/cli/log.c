#include "cli/log.h"

#include "cli/daemon_request.h"
#include "cli/output.h"
#include "store/audit.h"

int log_run(const Invocation *invocation)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *state_dir = daemon_request_state_dir(invocation, &error);
    int limit = json_get_int(invocation->args, "limit", 50);
    if (state_dir && limit < 1)
        error_set(&error, E_BAD_ARG, "limit is not valid; make it 1 or more");
    if (error)
        return output_error(invocation, error);

    json_t *entries = audit_read(state_dir, json_get_string(invocation->args, "task"), limit);
    g_autoptr(GString) text = g_string_new(json_array_size(entries) ? "" : "the log is empty");
    size_t i;
    json_t *entry;
    json_array_foreach (entries, i, entry)
        g_string_append_printf(text, "%.19sZ  %s  %s  %s\n", json_get_text(entry, "at"),
                               json_get_filled(entry, "who") ?: json_get_filled(entry, "task") ?: "-",
                               json_get_filled(entry, "site") ?: "-",
                               json_get_text(entry, "words"));
    json_auto_t *value = json_pack("{s:o}", "entries", entries);
    return output_result(invocation, text->str, value);
}
