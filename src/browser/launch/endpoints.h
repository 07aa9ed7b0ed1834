/* endpoints.h: the places where settings say that a browser may listen. It touches no socket. */
#pragma once
#include "base/settings.h"

typedef enum {
    ENDPOINT_DISABLED,
    ENDPOINT_UNSELECTED, /* in the registry, but `browser` names another */
    ENDPOINT_IN_TURN,
    ENDPOINT_FALLBACK, /* tried all at once, when none of the others answers */
} EndpointUse;

typedef struct {
    char *id, *label;
    char *url; /* an HTTP base, a socket's URL, or LAUNCH_PIPE */
    EndpointUse use;
} Endpoint;

/* Endpoints, in the order in which they are tried. */
GPtrArray *endpoints_list(const Settings *settings);

/* Whether nothing but "auto" is selected. */
bool endpoints_are_open(const Settings *settings);
