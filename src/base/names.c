#include "base/names.h"

#include "base/error.h"

#include <string.h>

enum { LONGEST = 64 };

char *names_kebab(const char *name)
{
    GString *out = g_string_new(NULL);
    for (const char *at = name; *at; at++) {
        if (g_ascii_isupper(*at))
            g_string_append_c(out, '-');
        g_string_append_c(out, g_ascii_tolower(*at));
    }
    return g_string_free(out, FALSE);
}

static int fold(const char *name, char out[static LONGEST + 1])
{
    int length = 0;
    for (; *name && length < LONGEST; name++)
        if (*name != '-' && *name != '_')
            out[length++] = g_ascii_tolower(*name);
    out[length] = '\0';
    return length;
}

bool names_match(const char *a, const char *b)
{
    char x[LONGEST + 1], y[LONGEST + 1];
    fold(a, x);
    fold(b, y);
    return g_str_equal(x, y);
}

/* Edit distance, in which two swapped letters count once. */
static int distance(const char *a, int a_length, const char *b, int b_length)
{
    int d[LONGEST + 1][LONGEST + 1] = {0};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (!i || !j) {
                d[i][j] = i + j;
                continue;
            }
            int best = MIN(d[i - 1][j], d[i][j - 1]) + 1;
            best = MIN(best, d[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, d[i - 2][j - 2] + 1);
            d[i][j] = best;
        }
    }
    return d[a_length][b_length];
}

const char *names_nearest(const char *name, const GPtrArray *known)
{
    char given[LONGEST + 1], other[LONGEST + 1];
    int length = fold(name, given);
    const char *nearest = NULL;
    int least = G_MAXINT;
    for (guint i = 0; i < known->len; i++) {
        int other_length = fold(known->pdata[i], other);
        int edits = distance(given, length, other, other_length);
        bool part =
            MIN(length, other_length) >= 3 && (strstr(other, given) || strstr(given, other));
        if ((part || edits <= (length + 1) / 3) && edits < least) {
            nearest = known->pdata[i];
            least = edits;
        }
    }
    return nearest;
}

char *names_advice(const char *name, const GPtrArray *known)
{
    const char *nearest = names_nearest(name, known);
    if (nearest)
        return g_strdup_printf("did you mean %s?", nearest);
    if (!known->len)
        return g_strdup("leave it out");
    GString *out = g_string_new("use one of: ");
    for (guint i = 0; i < known->len; i++)
        g_string_append_printf(out, "%s%s", i ? ", " : "", (const char *)known->pdata[i]);
    return g_string_free(out, FALSE);
}

bool names_check_own(const char *name, const char *kind, GError **error)
{
    bool fit = *name && strlen(name) <= 120;
    for (const char *at = name; fit && *at; at = g_utf8_next_char(at))
        fit = g_unichar_isalnum(g_utf8_get_char(at)) || *at == '-' || *at == '_';
    return fit || error_set(error, E_BAD_ARG,
                            "the %s needs a short name of letters, digits, - and _", kind);
}
