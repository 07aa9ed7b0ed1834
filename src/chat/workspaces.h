/* workspaces.h: which directory a page's chats work in. The rules are in workspaces.json, as
 * {version, rules: [{pattern, dir}], fallback}. docs/guide/panel.md has the patterns. */
#pragma once
#include "base/error.h"
#include "base/json.h"

/* With no file: no rules, and the default directory. */
json_t *workspaces_read(const char *state_dir, GError **error);

/* NULL when `wanted` can be stored. Otherwise {row, field} of its first mistake, where the
 * fallback is row -1. */
json_t *workspaces_check(const json_t *wanted);

/* `wanted` must have passed workspaces_check. */
bool workspaces_write(const char *state_dir, const json_t *wanted, GError **error);

/* The absolute directory of the first rule that `url` matches, or else the fallback. */
char *workspaces_choose(const json_t *stored, const char *url);

/* As workspaces_check, for a folder of checked rules that is a file, or lies under one. */
json_t *workspaces_find_file(const json_t *wanted);
