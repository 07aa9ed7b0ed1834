/* program_path.h: the path of this program, as it is written into the files of other programs. */
#pragma once
#include "base/error.h"

/* E_BAD_ARG when it is not UTF-8, as those files must be. */
char *program_path(GError **error);
