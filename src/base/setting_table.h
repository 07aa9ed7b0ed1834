/* setting_table.h: one row per setting. Flags, BH_* variables, config.json, the wire form and the
 * reference page all come from the row. */
#pragma once
#include "base/error.h"
#include "base/json.h"

typedef enum { SETTING_STRING, SETTING_PATH, SETTING_INT, SETTING_BOOL, SETTING_LIST } SettingType;

/* How a flag or variable meets what config.json says. */
typedef enum {
    RULE_OVERRIDE,
    RULE_ENDPOINT,      /* the highest source that names any endpoint hides all those below it */
    RULE_WITH_ENDPOINT, /* it is hidden with the endpoint that its source names */
    RULE_SAFE_TRUE,     /* true in config.json stays true */
    RULE_SAFE_FALSE,    /* false in config.json stays false */
    RULE_SAFE_LATER,    /* only a later one of its choices replaces that of config.json */
    RULE_SAFE_ASK,      /* "ask" in config.json stays "ask" */
    RULE_ONLY_FEWER,    /* only what config.json's list covers is kept */
    RULE_ONLY_MORE,     /* it is added to config.json's list */
    RULE_FILE_ONLY,     /* only config.json gives it, so that a model with a shell cannot */
} SettingRule;

typedef struct {
    const char *name;
    SettingType type;
    size_t offset;        /* of its field in Settings */
    const char *fallback; /* as a flag would give it, or NULL; a path starts at stateDir */
    const char *help;
    SettingRule rule;
    const char *choices; /* "a|b|c", or NULL */
} Setting;

/* Ends with {0}. */
extern const Setting setting_table[];

/* The row of that name, in any spelling, or NULL. */
const Setting *setting_find(const char *name);

/* "BH_CDP_URL" for cdpUrl. */
char *setting_variable(const Setting *setting);

/* `value` in the setting's own type, or E_BAD_ARG. `place` says where it was written. */
json_t *setting_coerce(const Setting *setting, const json_t *value, const char *place,
                       GError **error);
