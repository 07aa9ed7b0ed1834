/* pairing.h: the token that the daemon and the extension share, in pairing.json. */
#pragma once
#include "base/error.h"

enum { PAIRING_VERSION = 1, TOKEN_CHARS = 64 };

typedef struct {
    char token[TOKEN_CHARS + 1];
    int port;
} Pairing;

/* False when there is none; `error` is set too if the file is there but cannot be used. */
bool pairing_read(const char *dir, Pairing *pairing, GError **error);

/* With mode 0600. */
bool pairing_write(const char *dir, const Pairing *pairing, GError **error);

bool pairing_remove(const char *dir, GError **error);

/* Fills `hex` with 32 random bytes, in hexadecimal. */
void pairing_random(char hex[TOKEN_CHARS + 1]);

/* Compares in a time that does not depend on where they differ. */
bool pairing_equal(const char *secret, const char *given);

/* What shows that `role` ("daemon" or "extension") knows the token, without giving it away. */
char *pairing_proof(const Pairing *pairing, const char *role, const char *extension_nonce,
                    const char *daemon_nonce);
