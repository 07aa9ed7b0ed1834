/* listener.h: the process's one HTTP and WebSocket server, on 127.0.0.1. It has a thread of its
 * own, on which the hooks run, so they must not wait. Start and stop it from one thread at a time;
 * the other functions are safe on any. */
#pragma once
#include "base/error.h"

enum {
    LISTENER_BODY_MAX = 1 << 20,
    LISTENER_SILENCE_S = 60, /* a socket that says nothing for this long is closed */
};

/* A WebSocket client, or a request that is answered later. Numbers are never reused, and 0 is
 * nobody. */
typedef guint Peer;

/* A header that is absent is "". */
typedef struct {
    const char *method, *path;
    const char *host, *origin, *authorization, *content_type;
    const char *body;
    bool upgrade;
    const char *accept, *mcp_session, *mcp_version;
    size_t size; /* of the body as it was sent; `body` is "" if that passed its room */
    Peer peer;
} HttpRequest;

typedef struct {
    int status;          /* 101 accepts an upgrade, and 0 leaves it to listener_respond */
    char *body;          /* JSON, or NULL; the listener frees it */
    bool cross_origin;   /* the request's origin may read the answer */
    const char *headers; /* more lines, each with its CRLF; or NULL */
    bool stream;         /* for listener_respond: events follow, until listener_drop */
} HttpResponse;

typedef struct {
    HttpResponse (*respond)(const HttpRequest *request);
    /* Takes `text`, which ends in a NUL. False closes the socket. */
    bool (*message)(Peer peer, char *text, size_t size);
    void (*closed)(Peer peer);
    /* How much of a request's body to keep. When NULL, a body past LISTENER_BODY_MAX is cut off. */
    size_t (*room)(const HttpRequest *request);
    /* The connection of a request has closed, answered or not. May be NULL. */
    void (*request_closed)(Peer peer);
} ListenerHooks;

/* Whether a Host header names this listener. A page whose own name was made to resolve to 127.0.0.1
 * still sends that name. */
bool listener_is_host(const char *host, int port);

/* Compares in a time that does not depend on where they differ. */
bool listener_has_token(const HttpRequest *request, const char *token);

/* Returns the port, which the system chooses for 0; or 0 with E_IO. */
int listener_start(int port, ListenerHooks hooks, GError **error);

/* Closes every socket. When it returns, no hook is running. */
void listener_stop(void);

/* Until this is called, a peer has a few seconds and may send only small messages. */
void listener_trust(Peer peer);

/* These do nothing for a peer that has gone. */
void listener_respond(Peer peer, HttpResponse response);
void listener_send(Peer peer, const char *text, size_t size);
void listener_drop(Peer peer);
