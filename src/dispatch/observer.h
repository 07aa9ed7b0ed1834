/* observer.h: what watches each call, such as consent, the write guard, recording and diagnosis.
 * The dispatcher knows none of them: it tells the registered ones of each moment, in their order.
 * Any hook may be NULL. A step of a job is a call of its own. */
#pragma once
#include "dispatch/tool.h"

typedef struct CallObserver CallObserver;
struct CallObserver {
    /* The call has its lane's turn; and it is about to give that up, with its tab still entered. */
    void (*begin)(Call *call);
    void (*end)(Call *call, const GError *outcome);

    /* The first that refuses one of these fails the call. `admit_page` comes before a handler is
     * given a page, and `leaves` says that it will only navigate away. `entered` comes after. */
    bool (*admit_url)(Call *call, const char *url, GError **error);
    bool (*admit_page)(Call *call, Page *page, bool leaves, GError **error);
    bool (*entered)(Call *call, GError **error);

    /* Wraps the handler, which it runs, if at all, by observers_proceed with itself. It is run
     * again for a row that the handler delegates to, with call->delegated set. */
    bool (*around)(Call *call, GError **error);

    /* After the handler of a call that has a page, which has failed if `*error` is set. `withholds`
     * is true when nothing of the page may be told; it has then emptied call->text and set
     * `*error`, and no `report` follows. That adds to the reply, and may replace `*error`. */
    bool (*withholds)(Call *call, GError **error);
    void (*report)(Call *call, GError **error);
};

/* `list` ends with NULL, and is borrowed for good. Call it before the first thread. */
void observers_register(const CallObserver *const *list);

/* Runs the `around` hooks that come after that of `observer`, or all for NULL, and the handler. */
bool observers_proceed(const CallObserver *observer, Call *call, GError **error);

/* For the dispatcher: each tells every observer. */
void observers_begin(Call *call);
void observers_end(Call *call, const GError *outcome);
bool observers_admit_url(Call *call, const char *url, GError **error);
bool observers_admit_page(Call *call, Page *page, bool leaves, GError **error);
bool observers_entered(Call *call, GError **error);
bool observers_withhold(Call *call, GError **error);
void observers_report(Call *call, GError **error);
