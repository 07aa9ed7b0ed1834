/* paused_request.h: one request that Fetch has paused, and the ways in which it can go on. For
 * this folder only. Nothing here waits. */
#pragma once
#include "cdp/cdp.h"

typedef enum { REQUEST_OTHER, REQUEST_DOCUMENT, REQUEST_BEACON } RequestKind;

typedef struct {
    CdpSession session;
    char *id, *frame_id;
    char *method, *url, *fragment;
    char *body; /* NULL when it has one that cannot be read */
    RequestKind kind;
    bool is_redirect;
    bool is_from_page; /* it has a page's referrer, or its policy; false says nothing */
    bool is_answered;  /* it has left, and is paused again because its answer has come */
    bool is_main;      /* whoever knows its tab sets this: it is for the main frame's document */
} PausedRequest;

/* Of a request in DevTools' form, borrowed. NULL when it has one that was not given. */
const char *paused_request_body_of(const json_t *sent);

/* From the parameters of Fetch.requestPaused. */
PausedRequest *paused_request_read(CdpSession session, const json_t *params);
void paused_request_free(PausedRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PausedRequest, paused_request_free)

/* Whether its method is one that is meant only to read. */
bool paused_request_is_get(const PausedRequest *request);

void paused_request_pass(const PausedRequest *request);

/* A document that is stopped leaves its frame as it was, with any form still filled in; unless
 * `shows_error`. */
void paused_request_stop(const PausedRequest *request, bool shows_error);

/* The parameters of Fetch.enable that pause documents, and with `writes` whatever could write. */
json_t *paused_request_patterns(bool writes);
