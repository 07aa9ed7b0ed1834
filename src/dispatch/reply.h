/* reply.h: the one exit. Whatever a caller is shown is made valid UTF-8, redacted and bounded
 * here. dispatch.h gives the shapes. */
#pragma once
#include "dispatch/tool.h"

enum { REPLY_TEXT_MAX = 1 << 20, REPLY_VALUE_MAX = 8 << 20 };

/* For a call that has ended; `error` is NULL after a success. */
json_t *reply_of(const Call *call, const GError *error);

/* `is_in_message` says that the text needs no `acted` of its own. */
typedef struct {
    Acted acted;
    bool is_in_message;
} ActedNote;

/* `details`, which may be empty, follow the error's line. */
json_t *reply_failure(const GError *error, ActedNote note, const char *details,
                      const Settings *settings);

/* How many bytes of text a reply may have. `settings` may be NULL, here and above. */
size_t reply_room(const Settings *settings);
enum { REPLY_TEXT_MIN = 4000 };
