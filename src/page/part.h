/* part.h: how a module joins a Page. attach.c lists the parts, and the page tells each of them what
 * happens, so that it need know none of them. Any hook may be NULL. */
#pragma once
#include "page/page.h"

typedef struct {
    /* Before the first event, and after the last. The tab's session is still open for `stop`. */
    void (*start)(Page *page);
    void (*stop)(Page *page);

    /* The tab's session, or a cross-site frame's, begins or ends. These must not wait. */
    void (*follow)(Page *page, CdpSession session);
    void (*unfollow)(Page *page, CdpSession session);

    /* On the event worker, with the page's lock held. */
    void (*on_event)(Page *page, CdpSession session, const char *method, json_t *params);

    /* A call takes the page, and no other is suspended in it. Without the lock. */
    void (*enter)(Page *page);
} PagePart;

/* Calls `hook` of each part that has one. */
#define PAGE_TELL_PARTS(page, hook, ...)                                                           \
    for (const PagePart *const *part = (page)->parts; *part; part++)                               \
        if ((*part)->hook)                                                                         \
    (*part)->hook(page, ##__VA_ARGS__)
