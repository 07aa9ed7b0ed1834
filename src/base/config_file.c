#include "base/config_file.h"

#include <string.h>

#include "base/names.h"

static const char *syntax_advice(const json_error_t *cause)
{
    switch (json_error_code(cause)) {
    case json_error_invalid_utf8:
        return "save it as UTF-8";
    case json_error_duplicate_key:
        return "a key is given twice, so remove one";
    case json_error_premature_end_of_input:
        return "close each quote and bracket";
    default:
        return "use double quotes and a comma between members, with no comment and no last comma";
    }
}

/* A file that an earlier release accepted must still open. */
static json_t *without_deleted_settings(json_t *config)
{
    static const char *const deleted[] = {"fileLease", "fileLeaseDir", "fileLeaseHeartbeatMs",
                                          "fileLeaseStaleMs"};
    const char *name;
    json_t *value;
    void *next;
    json_object_foreach_safe (config, next, name, value) {
        size_t i = 0;
        while (i < G_N_ELEMENTS(deleted) && !names_match(deleted[i], name))
            i++;
        if (i < G_N_ELEMENTS(deleted))
            json_object_del(config, name);
    }
    return config;
}

json_t *config_file_read(const char *path, GError **error)
{
    g_autofree char *bytes = NULL;
    gsize size = 0;
    g_autoptr(GError) cause = NULL;
    if (!g_file_get_contents(path, &bytes, &size, &cause)) {
        if (cause->code == G_FILE_ERROR_NOENT)
            return json_object();
        error_set(error, E_IO, "%s; make it a readable file, or remove it", cause->message);
        return NULL;
    }

    size_t start = g_str_has_prefix(bytes, "\xef\xbb\xbf") ? 3 : 0;
    if (start + strspn(bytes + start, " \t\r\n") == size)
        return json_object();

    json_error_t syntax;
    json_auto_t *config =
        json_loadb(bytes + start, size - start, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &syntax);
    if (json_is_object(config))
        return without_deleted_settings(json_incref(config));
    if (config)
        error_set(error, E_BAD_ARG, "%s is not an object; write it like {\"readOnly\": true}",
                  path);
    else
        error_set(error, E_BAD_ARG, "%s is not valid JSON at line %d, column %d; %s", path,
                  syntax.line, syntax.column, syntax_advice(&syntax));
    return NULL;
}
