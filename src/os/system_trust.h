/* system_trust.h: the certificate authorities that the system believes. */
#pragma once
#include <openssl/ssl.h>
#include <stdbool.h>

bool system_trust_load(SSL_CTX *context);
