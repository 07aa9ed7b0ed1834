/* Who this user is, and keeping others out. */
#include "os/windows/win32.h"

#include <aclapi.h>
#include <sddl.h>

/* A TOKEN_USER or a TOKEN_OWNER, either of which starts with its SID; or NULL. */
static PSID *read_token(HANDLE process, TOKEN_INFORMATION_CLASS what)
{
    AUTO_HANDLE Handle token = NULL;
    DWORD size = sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE;
    g_autofree PSID *facts = g_malloc(size);
    bool known = OpenProcessToken(process, TOKEN_QUERY, &token) &&
                 GetTokenInformation(token, what, facts, size, &size);
    return known ? g_steal_pointer(&facts) : NULL;
}

static bool is_our(TOKEN_INFORMATION_CLASS what, PSID sid)
{
    g_autofree PSID *ours = read_token(GetCurrentProcess(), what);
    return ours && sid && EqualSid(*ours, sid);
}

bool win32_is_us(PSID sid)
{
    return is_our(TokenUser, sid) || is_our(TokenOwner, sid);
}

bool win32_process_is_our_users(DWORD pid)
{
    AUTO_HANDLE Handle process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, pid);
    g_autofree PSID *user = process ? read_token(process, TokenUser) : NULL;
    return user && is_our(TokenUser, *user);
}

SECURITY_ATTRIBUTES *win32_owner_only(void)
{
    static SECURITY_ATTRIBUTES attributes = {sizeof attributes};
    static gsize made;
    if (!g_once_init_enter(&made))
        return &attributes;
    g_autofree PSID *user = read_token(GetCurrentProcess(), TokenUser);
    char *sid = NULL;
    if (!user || !ConvertSidToStringSidA(*user, &sid))
        g_error("the system does not say who the user is");
    /* Protected from what is above it; all access for this user, which files and folders inherit.
     */
    g_autofree char *rule = g_strdup_printf("D:P(A;OICI;GA;;;%s)", sid);
    LocalFree(sid);
    if (!ConvertStringSecurityDescriptorToSecurityDescriptorA(
            rule, SDDL_REVISION_1, &attributes.lpSecurityDescriptor, NULL))
        g_error("the system takes no access rule");
    g_once_init_leave(&made, 1);
    return &attributes;
}

bool win32_shut_others_out(const char *path)
{
    BOOL present, defaulted;
    ACL *rules = NULL;
    GetSecurityDescriptorDacl(win32_owner_only()->lpSecurityDescriptor, &present, &rules,
                              &defaulted);
    g_autofree wchar_t *wide = win32_path(path);
    DWORD failure = SetNamedSecurityInfoW(
        wide, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION, NULL,
        NULL, rules, NULL);
    SetLastError(failure);
    return failure == ERROR_SUCCESS || win32_fail();
}
