#include "page/network/request_lines.h"

#include "policy/words.h"

/* As network_report words one. A page's own text is quoted in a report, and so never matches. */
static bool is_request(const char *line)
{
    static Pattern request = {"^(from an earlier call: )?[\\w-]+ (/|[a-z-]+:)\\S* "
                              "(\\d{3}\\b|failed \\(|given up|still pending)"};
    return g_utf8_validate(line, -1, NULL) && pattern_finds(&request, line);
}

guint request_line_take_count(char *line)
{
    char *mark = is_request(line) ? g_strrstr(line, " (") : NULL, *rest = NULL;
    guint count = mark ? (guint)g_ascii_strtoull(mark + 2, &rest, 10) : 0;
    if (!count || !g_str_equal(rest, " times)"))
        return 1;
    *mark = '\0';
    return count;
}

void request_lines_fold(GString *report)
{
    g_auto(GStrv) lines = g_strsplit(report->str, "\n", -1);
    g_autofree guint *counts = g_new0(guint, g_strv_length(lines));
    g_autoptr(GHashTable) latest = g_hash_table_new(g_str_hash, g_str_equal); /* into `counts` */
    for (guint i = 0; lines[i]; i++) {
        counts[i] = request_line_take_count(lines[i]);
        if (!is_request(lines[i]))
            continue;
        guint *earlier = g_hash_table_lookup(latest, lines[i]);
        if (earlier) {
            counts[i] += *earlier;
            *earlier = 0;
        }
        g_hash_table_insert(latest, lines[i], &counts[i]);
    }
    g_string_truncate(report, 0);
    for (guint i = 0; lines[i]; i++) {
        if (!counts[i])
            continue;
        g_string_append(report, lines[i]);
        if (counts[i] > 1)
            g_string_append_printf(report, " (%u times)", counts[i]);
        g_string_append(report, lines[i + 1] ? "\n" : "");
    }
}
