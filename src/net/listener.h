/* listener.h: the process's one HTTP and WebSocket server, on 127.0.0.1. It has a thread of its
 * own, on which the hooks run, so they must not wait. Start and stop it from one thread at a time;
 * the other functions are safe on any. */
#pragma once
#include "base/error.h"

enum {
    LISTENER_BODY_MAX = 1 << 20,
    LISTENER_SILENCE_S = 60, /* a socket that says nothing for this long is closed */
};

/* A WebSocket client. Numbers are never reused, and 0 is nobody. */
typedef guint Peer;

/* A header that is absent is "". */
typedef struct {
    const char *method, *path;
    const char *host, *origin, *authorization, *content_type;
    const char *body;
    bool upgrade;
} HttpRequest;

typedef struct {
    int status;        /* 101 accepts an upgrade */
    char *body;        /* JSON, or NULL; the listener frees it */
    bool cross_origin; /* the request's origin may read the answer */
} HttpResponse;

typedef struct {
    HttpResponse (*respond)(const HttpRequest *request);
    /* Takes `text`, which ends in a NUL. False closes the socket. */
    bool (*message)(Peer peer, char *text, size_t size);
    void (*closed)(Peer peer);
} ListenerHooks;

/* Returns the port, which the system chooses for 0; or 0 with E_IO. */
int listener_start(int port, ListenerHooks hooks, GError **error);

/* Closes every socket. When it returns, no hook is running. */
void listener_stop(void);

/* Until this is called, a peer has a few seconds and may send only small messages. */
void listener_trust(Peer peer);

/* These do nothing for a peer that has gone. */
void listener_send(Peer peer, const char *text, size_t size);
void listener_drop(Peer peer);
