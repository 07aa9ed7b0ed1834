#include "store/secret_file.h"

#include "base/text.h"
#include "os/fd.h"
#include "os/file.h"
#include "os/file_lock.h"
#include "policy/scrub.h"

static char *path_of(const char *state_dir)
{
    return g_build_filename(state_dir, "secrets.json", NULL);
}

json_t *secret_file_read(const char *state_dir, GError **error)
{
    g_autofree char *path = path_of(state_dir);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return json_object();
    json_auto_t *file = json_load_file(path, 0, NULL);
    json_t *secrets = json_object_get(file, "secrets"), *secret;
    if (json_get_int(file, "version", 0) != VAULT_VERSION || !json_is_object(secrets)) {
        error_set(error, E_IO,
                  "%s is damaged or of a newer bh, so its secrets could not be kept out of "
                  "replies; mend it, or move it away",
                  path);
        return NULL;
    }
    const char *name;
    json_object_foreach (secrets, name, secret) {
        scrub_add(json_get_text(secret, "value"));
        scrub_note_origin(json_get_text(secret, "value"), json_get_text(secret, "origin"));
    }
    return json_incref(secrets);
}

static bool refuse_name(json_t *secrets, const char *wanted, GError **error)
{
    g_autoptr(GString) message = g_string_new("there is no secret ");
    text_quote_cut(message, wanted, 60);
    g_string_append(message, "; the user stores one with `bh secret set NAME --origin ORIGIN`");
    const char *name;
    json_t *secret;
    json_object_foreach (secrets, name, secret)
        g_string_append_printf(message, "\n%s is for %s", name, json_get_text(secret, "origin"));
    return error_set(error, E_BAD_ARG, "%s", message->str);
}

json_t *secret_file_find(const char *state_dir, const char *name, GError **error)
{
    json_auto_t *secrets = secret_file_read(state_dir, error);
    if (secrets && !json_object_get(secrets, name))
        refuse_name(secrets, name, error);
    return json_incref(json_object_get(secrets, name));
}

bool secret_file_write(const char *state_dir, const char *name, json_t *secret, GError **error)
{
    /* Two commands at once must not lose each other's secret. */
    file_make_folder(state_dir);
    AUTO_FD int turn = file_lock_folder(state_dir);
    if (turn < 0)
        return error_set(error, E_IO, "could not write in %s; check its permissions", state_dir);
    json_auto_t *secrets = secret_file_read(state_dir, error);
    if (!secrets)
        return false;
    if (!secret && json_object_del(secrets, name) < 0)
        return refuse_name(secrets, name, error);
    json_object_set(secrets, name, secret);
    if (json_object_size(secrets) > SECRETS_MAX)
        return error_set(error, E_LIMIT, "there are %d secrets already; remove some", SECRETS_MAX);
    json_auto_t *file = json_pack("{s:i,s:O}", "version", VAULT_VERSION, "secrets", secrets);
    g_autofree char *path = path_of(state_dir), *text = json_to_text(file);
    return file_save(path, text, -1, SAVE_DURABLE, error);
}
