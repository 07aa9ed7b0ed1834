#include "os/registry.h"

#include "os/windows/win32.h"

char *registry_read(const char *key)
{
    g_autofree wchar_t *name = win32_wide(key);
    wchar_t value[4096];
    DWORD size = sizeof value;
    return RegGetValueW(HKEY_CURRENT_USER, name, NULL, RRF_RT_REG_SZ, NULL, value, &size) ==
                   ERROR_SUCCESS
               ? win32_text(value)
               : NULL;
}

bool registry_write(const char *key, const char *value)
{
    g_autofree wchar_t *name = win32_wide(key), *wide = win32_wide(value ?: "");
    LSTATUS status = value ? RegSetKeyValueW(HKEY_CURRENT_USER, name, NULL, REG_SZ, wide,
                                             (wcslen(wide) + 1) * sizeof *wide)
                           : RegDeleteKeyW(HKEY_CURRENT_USER, name);
    return status == ERROR_SUCCESS || (!value && status == ERROR_FILE_NOT_FOUND);
}
