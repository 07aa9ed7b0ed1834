#include "pairing/pairing.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <openssl/crypto.h>

#include "base/json.h"
#include "os/file.h"
#include "os/self.h"

static char *path_in(const char *dir)
{
    return g_build_filename(dir, "pairing.json", NULL);
}

bool pairing_read(const char *dir, Pairing *pairing, GError **error)
{
    g_autofree char *path = path_in(dir);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return false;
    json_auto_t *stored = json_load_file(path, 0, NULL);
    const char *token = json_get_text(stored, "token");
    int port = json_get_int(stored, "port", 0);
    if (json_get_int(stored, "version", 0) != PAIRING_VERSION || strlen(token) != TOKEN_CHARS ||
        token[strspn(token, "0123456789abcdef")] || port < 1 || port > G_MAXUINT16)
        return error_set(error, E_IO,
                         "%s is damaged, or of another version of bh; run `bh unpair`, then `bh "
                         "pair`",
                         path);
    g_strlcpy(pairing->token, token, sizeof pairing->token);
    pairing->port = port;
    return true;
}

bool pairing_write(const char *dir, const Pairing *pairing, GError **error)
{
    g_autofree char *path = path_in(dir);
    json_auto_t *stored = json_pack("{s:i,s:i,s:s}", "version", PAIRING_VERSION, "port",
                                    pairing->port, "token", pairing->token);
    g_autofree char *text = json_to_text(stored);
    return file_save(path, text, -1, SAVE_WHOLE, error);
}

bool pairing_remove(const char *dir, GError **error)
{
    g_autofree char *path = path_in(dir);
    return g_unlink(path) == 0 || errno == ENOENT ||
           error_set(error, E_IO, "cannot remove %s (%s); remove it by hand", path,
                     g_strerror(errno));
}

void pairing_random(char hex[TOKEN_CHARS + 1])
{
    guchar bytes[TOKEN_CHARS / 2];
    if (!self_random(bytes, sizeof bytes))
        g_error("the system gives no random bytes");
    for (size_t i = 0; i < sizeof bytes; i++)
        g_snprintf(hex + 2 * i, 3, "%02x", bytes[i]);
}

bool pairing_equal(const char *secret, const char *given)
{
    size_t size = strlen(secret);
    return strlen(given) == size && CRYPTO_memcmp(secret, given, size) == 0;
}

/* The port is part of it, so that a program on another port cannot pass a proof along. */
char *pairing_proof(const Pairing *pairing, const char *role, const char *extension_nonce,
                    const char *daemon_nonce)
{
    g_autofree char *claim =
        g_strdup_printf("%s %d %s %s", role, pairing->port, extension_nonce, daemon_nonce);
    return g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)pairing->token, TOKEN_CHARS,
                                     claim, -1);
}
