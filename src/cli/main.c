#include "base/clock.h"
#include "cli/daemon_request.h"
#include "cli/help.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "os/self.h"
#include "tools/catalog.h"

int main(int argc, char **argv)
{
    char **arguments = self_init(argc, argv);
    error_init();
    clock_init();
    catalog_register();
    g_auto(Invocation) invocation = {0};
    g_autoptr(GError) error = NULL;
    if (!invocation_parse(&invocation, arguments, &error))
        return output_error(&invocation, error);

    const Entry *entry = invocation.entry;
    if (invocation_has(&invocation, "version")) {
        json_auto_t *value =
            json_pack("{s:s, s:s}", "version", BH_VERSION, "build", self_version());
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
    json_auto_t *reply = daemon_request_call(&invocation, entry->row, invocation.args);
    return output_reply(&invocation, reply);
}
