#include "net/trust.h"

#include <openssl/err.h>

#include "base/lock.h"
#include "os/file.h"
#include "os/system_trust.h"

static SSL_CTX *load(const char *ca_file)
{
    SSL_CTX *trust = SSL_CTX_new(TLS_client_method());
    if (trust && SSL_CTX_set_min_proto_version(trust, TLS1_2_VERSION) && system_trust_load(trust) &&
        (!ca_file || SSL_CTX_load_verify_locations(trust, ca_file, NULL))) {
        SSL_CTX_set_mode(trust, SSL_MODE_RELEASE_BUFFERS);
        return trust;
    }
    SSL_CTX_free(trust);
    ERR_clear_error();
    return NULL;
}

SSL_CTX *trust_get(const char *ca_file, GError **error)
{
    static Lock lock = LOCK_INIT(LOCK_TRUST); /* guards `loaded` */
    static GHashTable *loaded;
    FileInfo file = ca_file ? file_info(ca_file) : (FileInfo){FILE_REGULAR};
    bool usable = file.kind == FILE_REGULAR;
    g_autofree char *key =
        g_strdup_printf("%" G_GINT64_FORMAT " %s", file.changed_us, ca_file ?: "");
    LOCK_SCOPE(&lock);
    loaded = loaded ?: g_hash_table_new(g_str_hash, g_str_equal);
    SSL_CTX *trust = g_hash_table_lookup(loaded, key);
    if (!trust && usable && (trust = load(ca_file)))
        g_hash_table_insert(loaded, g_steal_pointer(&key), trust);
    if (!trust)
        error_set(error, E_BAD_ARG, "%s",
                  ca_file ? "caFile is not a readable file of PEM certificates"
                          : "the TLS library did not start");
    return trust;
}
