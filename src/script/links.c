#include "script/links.h"

#include "policy/redact.h"

enum { MOST_LINKS = 100000 };

Links *links_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static char *absolute(const char *address, const char *base)
{
    return g_uri_resolve_relative(base, address, G_URI_FLAGS_ENCODED | G_URI_FLAGS_PARSE_RELAXED,
                                  NULL);
}

void links_note(Links *links, const char *address, const char *base)
{
    g_autofree char *redacted = redact_text(address);
    if (g_str_equal(redacted, address) || g_hash_table_size(links) >= MOST_LINKS)
        return;
    g_autofree char *shown = absolute(redacted, base), *real = absolute(address, base);
    if (shown && real)
        g_hash_table_insert(links, g_steal_pointer(&shown), g_steal_pointer(&real));
}

char *links_resolve(Links *links, const char *address, const char *base)
{
    g_autofree char *whole = absolute(address, base);
    const char *real = whole ? g_hash_table_lookup(links, whole) : NULL;
    /* "example.com/a" is a site, as anywhere else that a URL is given. */
    bool is_relative = whole && *address && strchr("/?#.", *address);
    return g_strdup(real ?: is_relative ? whole : address);
}
