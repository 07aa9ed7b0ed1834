/* invocation.h: a command line, parsed. Pure: it reads no file and no variable. */
#pragma once
#include "cli/verbs.h"

struct Invocation {
    const Entry *entry; /* NULL when there is no verb, or an unknown one */
    bool unknown_verb;
    json_t *args;     /* checked against the entry's row, unless help is asked for */
    json_t *files;    /* parameter -> the file that holds its value; see inputs.h */
    json_t *settings; /* the flags that are settings */
    json_t *options;  /* those of invocation_options */
};

/* The flags that every verb takes, besides the settings. Ends with {0}. */
extern const Param invocation_options[];

/* `argv` follows the program's name, and ends with NULL. Clear `invocation` even after a failure.
 */
bool invocation_parse(Invocation *invocation, char **argv, GError **error);

void invocation_clear(Invocation *invocation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Invocation, invocation_clear)

/* Whether a boolean of invocation_options is on. */
bool invocation_has(const Invocation *invocation, const char *option);
