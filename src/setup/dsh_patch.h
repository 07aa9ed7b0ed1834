/* dsh_patch.h: our block in the text of a cordis.patch.yml, where every other byte is the user's.
 * Pure. `place` names the file in errors, which are E_BAD_ARG. */
#pragma once
#include "base/error.h"

#define DSH_PLUGIN_ID "browser-harness"

/* Sets `*module` to the `name` of the row that `text` inserts with our id, or to NULL. */
bool dsh_patch_find(const char *text, const char *place, char **module, GError **error);

bool dsh_patch_has_block(const char *text);

/* `text` with a block that mounts `module`, in place of any earlier one. It goes before the user's
 * patches, since those can configure only a row that is already there. */
char *dsh_patch_add(const char *text, const char *place, const char *module, GError **error);

/* `text` without the block. Lines that the user wrote inside it stay, as comments. The result is a
 * list that DSH accepts, or "" when nothing else was there. */
char *dsh_patch_remove(const char *text, const char *place, GError **error);
