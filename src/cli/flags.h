/* flags.h: the flags of the command line as plain lists, for the man page and the completions. */
#pragma once
#include "cli/verbs.h"

typedef enum { OPERAND_NONE, OPERAND_TEXT, OPERAND_NUMBER, OPERAND_LIST, OPERAND_PATH } Operand;

typedef struct {
    char *name; /* in kebab-case, without the dashes */
    Operand operand;
    const char *help;
    const char *choices;  /* "a|b|c", or NULL */
    const char *fallback; /* of a setting, or NULL */
} FlagInfo;

/* Each gives a new array of FlagInfo. */
GArray *flags_of_params(const Param *params);
GArray *flags_of_entry(const Entry *entry); /* less those that the verb implies */
GArray *flags_of_settings(void);
