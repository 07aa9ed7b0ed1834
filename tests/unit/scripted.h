/* scripted.h: a Cdp whose browser is the test. In its JSON, single quotes stand for double. */
#pragma once
#include "base/lock.h"
#include "cdp/transport.h"

typedef struct {
    Cdp *cdp;
    Lock lock; /* guards `sent` */
    json_t *sent;
} Scripted;

Scripted *scripted_new(void);
void scripted_free(Scripted *scripted);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scripted, scripted_free)

/* Delivers a message from the browser. */
void scripted_say(Scripted *scripted, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Asserts that exactly these commands, a JSON array, were sent so far. */
void scripted_assert_sent(Scripted *scripted, const char *expected);
