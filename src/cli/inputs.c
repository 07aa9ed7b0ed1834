#include "cli/inputs.h"

#include "base/text_file.h"
#include "dispatch/registry.h"

bool inputs_read(Invocation *invocation, GError **error)
{
    const char *name;
    json_t *path;
    json_object_foreach (invocation->files, name, path) {
        const Param *param = tool_param(invocation->entry->row, name);
        g_autofree char *text = text_file_read(
            json_string_value(path), json_get_string(invocation->args, "encoding"), error);
        if (!text)
            return false;
        if (param->flags & PARAM_LOCAL_FILE) {
            json_object_set_new(invocation->args, param[1].name, json_string(text));
            continue;
        }
        /* The parser's own words would quote the text, which may hold a password. */
        json_error_t mistake;
        if (json_object_set_new(invocation->args, name,
                                json_loads(text, JSON_REJECT_DUPLICATES, &mistake)) < 0)
            return error_set(error, E_BAD_ARG,
                             "the file of --%s is not JSON at line %d, column %d; mend it there",
                             name, mistake.line, mistake.column);
    }
    return true;
}
