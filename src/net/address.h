/* address.h: where an endpoint's URL leads. */
#pragma once
#include "base/deadline.h"

typedef struct {
    bool tls;
    int port;
    char *authority; /* for the Host header */
    char *path;      /* with the query */
    char *login;     /* the URL's user and password as an Authorization header, or NULL */
    GStrv ips;       /* from lookup_host */
} Address;

/* `url` must have `scheme`, or its secure twin. Fails as lookup_host does, or with E_BAD_ARG,
 * giving a bare reason that holds no part of the URL. */
Address *address_resolve(const char *url, const char *scheme, Deadline deadline, GError **error);

/* These look at the URL's words alone, and are false for one that cannot be read. */
bool address_is_loopback(const char *url);

/* Whether host, port and the use of TLS are the same. */
bool address_same_server(const char *url, const char *other);

/* The URL of `path`, which starts with a slash, under `base`. The base's query is kept unless
 * `path` has one. `scheme` is "http" or "ws", and becomes its secure twin if the base has TLS. */
char *address_under(const char *base, const char *scheme, const char *path);

void address_free(Address *address);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Address, address_free)
