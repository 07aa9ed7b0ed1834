/* workers.h: a page's dedicated workers, of which only the requests are followed. */
#pragma once
#include "page/internal.h"

extern const PagePart workers_part;

/* The caller holds the lock. */
void workers_follow(Page *page, CdpSession session);

/* A worker's events come by a way of their own. Returns once those so far are here, unless it is
 * busy. */
void workers_catch_up(Page *page, Deadline deadline);
