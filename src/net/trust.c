#include "net/trust.h"

#include <openssl/err.h>
#include <sys/stat.h>

#include "base/lock.h"

static SSL_CTX *load(const char *ca_file)
{
    SSL_CTX *trust = SSL_CTX_new(TLS_client_method());
    if (trust && SSL_CTX_set_min_proto_version(trust, TLS1_2_VERSION) &&
        SSL_CTX_set_default_verify_paths(trust) &&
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
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* guards `loaded` */
    static GHashTable *loaded;
    struct stat file = {0};
    bool usable = !ca_file || (stat(ca_file, &file) == 0 && S_ISREG(file.st_mode));
    g_autofree char *key = g_strdup_printf("%jd.%ld %s", (intmax_t)file.st_ctim.tv_sec,
                                           file.st_ctim.tv_nsec, ca_file ?: "");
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
