#include "base/process.h"
#include "cli/daemon_request.h"
#include "cli/help.h"
#include "cli/inputs.h"
#include "cli/output.h"

int main(int argc, char **argv)
{
    process_init();
    g_auto(Invocation) invocation = {0};
    g_autoptr(GError) error = NULL;
    if (!invocation_parse(&invocation, argv + (argc > 0), &error))
        return output_error(&invocation, error);

    const Entry *entry = invocation.entry;
    if (invocation_has(&invocation, "version")) {
        json_auto_t *value =
            json_pack("{s:s, s:s}", "version", BH_VERSION, "build", process_version());
        return output_result(&invocation, "bh " BH_VERSION, value);
    }
    if (!entry || invocation_has(&invocation, "help")) {
        g_autofree char *text = help_about(entry ? entry->verb.name : NULL, NULL, NULL);
        return output_result(&invocation, text, NULL);
    }
    if (entry->command)
        return entry->command->run(&invocation);

    if (!inputs_read(&invocation, &error))
        return output_error(&invocation, error);
    json_auto_t *reply = remote_call(&invocation, entry->row, invocation.args);
    return output_reply(&invocation, reply);
}
