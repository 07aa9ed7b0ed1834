#include "os/system_trust.h"

#include <glib.h>

/* OpenSSL's own default is where Debian keeps them, which means nothing to a static file on another
 * system. These are the bundles of Debian and Arch, Fedora, openSUSE, and Alpine and macOS. */
bool system_trust_load(SSL_CTX *context)
{
    static const char *const bundles[] = {"/etc/ssl/certs/ca-certificates.crt",
                                          "/etc/pki/tls/certs/ca-bundle.crt",
                                          "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"};
    bool has_default = g_getenv(X509_get_default_cert_file_env()) ||
                       g_file_test(X509_get_default_cert_file(), G_FILE_TEST_EXISTS);
    for (size_t i = 0; !has_default && i < G_N_ELEMENTS(bundles); i++)
        if (g_file_test(bundles[i], G_FILE_TEST_EXISTS))
            has_default = SSL_CTX_load_verify_locations(context, bundles[i], NULL);
    return SSL_CTX_set_default_verify_paths(context);
}
