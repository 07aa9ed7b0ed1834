/* verbs.h: every word that can follow `bh`: the tools' verbs, and the commands that are not tools.
 */
#pragma once
#include "dispatch/tool.h"

typedef struct Invocation Invocation;

/* A command has a row like a tool's, so it is parsed, checked and explained by the same code.
 * One whose verb has no summary is for our own use, and is not listed. */
typedef struct {
    Tool row;
    int (*run)(const Invocation *invocation); /* returns the exit status */
} Command;

typedef struct {
    Verb verb;
    const Tool *row;
    const Command *command; /* NULL for a tool */
} Entry;

/* All of them, as Entry, borrowed. A tool that has no verb of its own name is given one. */
const GArray *verbs_all(void);

/* The entry named "first second", else "first". `second`
 * may be NULL. E_BAD_ARG, with the nearest name, when there is none. */
const Entry *verbs_find(const char *first, const char *second, GError **error);

/* Adds to `args` the verb's preset, and `words` as its positional parameters. */
bool verbs_bind(const Entry *entry, char **words, json_t *args, json_t *files, GError **error);

/* "fill TARGET TEXT", with brackets around what can be left out. */
char *verbs_usage(const Entry *entry);
