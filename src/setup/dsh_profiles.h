/* dsh_profiles.h: where DSH's profiles already mount a plugin with our id. Changes nothing. */
#pragma once
#include "base/error.h"

#define DSH_PATCH_FILE "cordis.patch.yml"

typedef struct {
    char *profile;
    char *undo;      /* how the user takes it out, as a clause */
    bool gives_way;  /* it is our package, which the patch of `bh setup dsh` replaces */
    char *directory; /* of our package's plugin, or NULL */
} DshMount;

/* As DshMount, by profile. A profile that cannot be read is DSH's to complain of, and is left out.
 */
GArray *dsh_profiles_mounts(const char *home);
