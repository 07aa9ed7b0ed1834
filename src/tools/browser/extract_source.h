/* extract_source.h: browser_extract's mode source. */
#pragma once
#include "dispatch/tool.h"

bool extract_source(Call *call, GError **error);
