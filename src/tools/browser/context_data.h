/* context_data.h: the actions of browser_context on cookies, storage and saved logins. */
#pragma once
#include "dispatch/tool.h"

bool context_cookies(Call *call, GError **error);
bool context_set_cookie(Call *call, GError **error);
bool context_clear_cookies(Call *call, GError **error);

bool context_storage(Call *call, GError **error);
bool context_set_storage(Call *call, GError **error);
bool context_clear_storage(Call *call, GError **error);

bool context_save(Call *call, GError **error);
bool context_load(Call *call, GError **error);
