/* frames.h: which session and which script context each frame of a tab has. */
#pragma once
#include "page/internal.h"

/* The page's own script context in a frame; a value of page->contexts. */
typedef struct {
    CdpSession session;
    int id;
} MainContext;

extern const PagePart frames_part;

/* The caller holds the page's lock. */
void frames_add_session(Page *page, const char *frame_id, CdpSession session);

/* The session of a cross-site frame, or else `fallback`. */
CdpSession frames_session(Page *page, const char *frame_id, CdpSession fallback);
