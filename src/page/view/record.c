#include "page/view/record.h"

#include <string.h>

bool record_only_grew(const char *was, const char *now)
{
    if (!was || !now)
        return true;
    for (bool first = true; *was && *now; first = false) {
        size_t length = strcspn(was, "\t"), other = strcspn(now, "\t");
        if (length == other && strncmp(was, now, length) == 0)
            was += length + (was[length] != '\0');
        else if (first)
            return false;
        now += other + (now[other] != '\0');
    }
    return !*was;
}

bool record_differs_in_digits_only(const char *a, const char *b)
{
    static const char digits[] = "0123456789";
    while (*a || *b) {
        if (g_ascii_isdigit(*a) && g_ascii_isdigit(*b)) {
            a += strspn(a, digits);
            b += strspn(b, digits);
        } else if (*a++ != *b++) {
            return false;
        }
    }
    return true;
}

bool record_has_letter(const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_isalpha(g_utf8_get_char(text)))
            return true;
    return false;
}
