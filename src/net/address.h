/* address.h: where an endpoint's URL leads. */
#pragma once
#include "base/error.h"

typedef struct {
    bool tls;
    int port;
    char *authority; /* for the Host header */
    char *path;      /* with the query */
    GStrv ips;       /* at least one; IPv4 first, since a browser listens there by default */
} Address;

/* `url` must have `scheme`, or its secure twin. The name is looked up on the calling thread.
 * E_BAD_ARG or E_NOT_CONNECTED, with a bare reason that holds no part of the URL. */
Address *address_resolve(const char *url, const char *scheme, GError **error);

void address_free(Address *address);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Address, address_free)
