#include "cli/secret.h"

#include "base/names.h"
#include "base/text_file.h"
#include "cli/daemon_request.h"
#include "cli/output.h"
#include "os/terminal.h"
#include "policy/url.h"
#include "store/secret_file.h"

const Param secret_params[] = {
    {"action", PARAM_STRING,
     "list (the default) shows names and origins; set reads the value from the terminal or stdin",
     .choices = "list|set|remove"},
    {"name", PARAM_STRING, "What fill calls it: letters, digits, - and _"},
    {"origin", PARAM_STRING,
     "For set: the only origin that it may be filled in, such as https://example.com"},
    {0},
};

/* As a browser spells it: lower case, and without the scheme's own port. */
static char *read_origin(const char *given, GError **error)
{
    g_autoptr(Settings) no_rules = settings_new_default("/");
    g_autofree char *url = *given && !strchr(given, '*') ? url_admit(given, no_rules, NULL) : NULL;
    g_autoptr(GUri) uri = url ? g_uri_parse(url, G_URI_FLAGS_SCHEME_NORMALIZE, NULL) : NULL;
    g_autofree char *ascii =
        uri && g_uri_get_host(uri) ? g_hostname_to_ascii(g_uri_get_host(uri)) : NULL;
    if (!ascii) {
        error_set(error, E_BAD_ARG,
                  "--origin is missing or not one site; give one such as https://example.com");
        return NULL;
    }
    g_autofree char *host = g_ascii_strdown(ascii, -1);
    const char *scheme = g_uri_get_scheme(uri);
    int port = g_uri_get_port(uri), usual = g_str_equal(scheme, "https") ? 443 : 80;
    return g_uri_join(G_URI_FLAGS_NONE, scheme, NULL, host, port == usual ? -1 : port, "", NULL,
                      NULL);
}

static char *read_value(GError **error)
{
    g_autofree char *value = terminal_is(stdin) ? terminal_read_secret("Value (not shown): ")
                                                : text_file_read("-", NULL, error);
    if (!value)
        return NULL;
    size_t size = strcspn(value, "\r\n");
    bool one_line = !value[size + strspn(value + size, "\r\n")];
    value[size] = '\0';
    g_autofree char *bare = g_strstrip(g_strdup(value));
    if (one_line && size <= SECRET_BYTES_MAX && g_utf8_validate(value, -1, NULL) &&
        g_utf8_strlen(bare, -1) >= SECRET_CHARS_MIN)
        return g_steal_pointer(&value);
    error_set(error, E_BAD_ARG,
              "nothing was stored; give one line of UTF-8, from %d characters to %d bytes",
              SECRET_CHARS_MIN, SECRET_BYTES_MAX);
    return NULL;
}

static bool set(const char *state_dir, const json_t *args, GError **error)
{
    g_autofree char *origin = read_origin(json_get_text(args, "origin"), error);
    g_autofree char *value = origin ? read_value(error) : NULL;
    json_auto_t *secret = value ? json_pack("{s:s,s:s}", "origin", origin, "value", value) : NULL;
    return secret && secret_file_write(state_dir, json_get_text(args, "name"), secret, error);
}

static bool change(const char *state_dir, const json_t *args, GError **error)
{
    bool removes = json_member_is(args, "action", "remove");
    if (!removes && !json_member_is(args, "action", "set"))
        return true;
    const char *name = json_get_text(args, "name");
    return names_check_own(name, "secret", error) &&
           (removes ? secret_file_write(state_dir, name, NULL, error)
                    : set(state_dir, args, error));
}

int secret_run(const Invocation *invocation)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *state_dir = daemon_request_state_dir(invocation, &error);
    json_auto_t *secrets = state_dir && change(state_dir, invocation->args, &error)
                               ? secret_file_read(state_dir, &error)
                               : NULL;
    if (!secrets)
        return output_error(invocation, error);
    g_autoptr(GString) text = g_string_new(json_object_size(secrets) ? "" : "no secrets");
    json_auto_t *value = json_pack("{s:[]}", "secrets");
    const char *name;
    json_t *secret;
    json_object_foreach (secrets, name, secret) {
        g_string_append_printf(text, "%s is for %s\n", name, json_get_text(secret, "origin"));
        json_array_append_new(
            json_object_get(value, "secrets"),
            json_pack("{s:s,s:s}", "name", name, "origin", json_get_text(secret, "origin")));
    }
    return output_result(invocation, text->str, value);
}
