/* Windows' header comes first, since OpenSSL's take back some names that it defines. */
#include "os/inet.h"

#include <wincrypt.h>

#include "os/system_trust.h"

/* Not OpenSSL's default paths: anyone could make those folders on Windows. */
bool system_trust_load(SSL_CTX *context)
{
    HCERTSTORE roots = CertOpenSystemStoreW(0, L"ROOT");
    for (const CERT_CONTEXT *root = NULL;
         roots && (root = CertEnumCertificatesInStore(roots, root));) {
        const unsigned char *bytes = root->pbCertEncoded;
        X509 *certificate = d2i_X509(NULL, &bytes, (long)root->cbCertEncoded);
        if (certificate)
            X509_STORE_add_cert(SSL_CTX_get_cert_store(context), certificate);
        X509_free(certificate);
    }
    return roots && CertCloseStore(roots, 0);
}
