/* trust.h: which certificate authorities a TLS client believes. Safe on any thread. */
#pragma once
#include <openssl/ssl.h>

#include "base/error.h"

/* The system's authorities, and those in the PEM file `ca_file` unless that is NULL. Borrowed for
 * the life of the process, and the same until the file changes. E_BAD_ARG with a bare reason. */
SSL_CTX *trust_get(const char *ca_file, GError **error);
