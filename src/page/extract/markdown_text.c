/* Text is redacted before it is escaped: a backslash would hide a secret from the one exit. */
#include "page/extract/markdown_text.h"

#include "base/text.h"
#include "policy/redact.h"

static bool is_markup(const char *text, const char *at)
{
    if (*at == '_')
        return at == text || !g_ascii_isalnum(at[-1]) || !g_ascii_isalnum(at[1]);
    if (*at == '&') {
        size_t name = 1;
        while (g_ascii_isalnum(at[name]) || at[name] == '#')
            name++;
        return at[name] == ';';
    }
    return strchr("\\`*[]<|~", *at);
}

void markdown_escape(GString *out, const char *text)
{
    g_autofree char *redacted = redact_text(text);
    for (const char *at = redacted; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (g_unichar_isspace(c) || g_unichar_iscntrl(c)) {
            if (!out->len || !strchr(" \n", out->str[out->len - 1]))
                g_string_append_c(out, ' ');
            continue;
        }
        if (c < 0x80 && is_markup(redacted, at))
            g_string_append_c(out, '\\');
        g_string_append_unichar(out, c);
    }
}

void markdown_append_line(GString *out, const char *line)
{
    size_t digits = strspn(line, "0123456789");
    const char *mark = line + digits;
    bool opens = digits ? *mark && strchr(".)", *mark) && strchr(" ", mark[1])
                        : *mark && strchr("#>+-=:", *mark);
    g_string_append_len(out, line, (gssize)digits);
    g_string_append(out, opens ? "\\" : "");
    g_string_append(out, mark);
}

/* More backticks than `code` has in a row, and at least `least`. */
static char *fence_for(const char *code, size_t least)
{
    for (const char *at = strchr(code, '`'); at; at = strchr(at + strspn(at, "`"), '`'))
        least = MAX(least, strspn(at, "`") + 1);
    return g_strnfill(least, '`');
}

void markdown_code_span(GString *out, const char *code, bool in_table)
{
    g_autofree char *redacted = redact_text(code);
    g_autofree char *line = text_collapse(redacted);
    if (!*line)
        return;
    g_autofree char *fence = fence_for(line, 1);
    const char *pad = fence[1] ? " " : "";
    /* Two spans that touched would have one longer fence. */
    if (g_str_has_suffix(out->str, "`"))
        g_string_append_c(out, ' ');
    g_string_append_printf(out, "%s%s", fence, pad);
    /* A listing that is laid out as a table has one line of code in each row. */
    if (in_table && !strchr(g_strchomp(redacted), '\n'))
        g_string_append_len(out, redacted, (gssize)strspn(redacted, " \t"));
    for (const char *at = line; *at; at++) {
        bool doubled = *at == '\\' && at[strspn(at, "\\")] == '|';
        if (in_table && (*at == '|' || doubled))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *at);
    }
    g_string_append_printf(out, "%s%s", pad, fence);
}

void markdown_code_block(GString *out, const char *code, const char *classes)
{
    static const char prefix[] = "language-";
    g_autofree char *text = g_strchomp(g_strdelimit(redact_text(code), "\r", '\n'));
    if (!*text)
        return;
    g_autofree char *fence = fence_for(text, 3);
    const char *language = strstr(classes, prefix) ? strstr(classes, prefix) + strlen(prefix) : "";
    g_string_append_printf(out, "%s%.*s\n%s\n%s", fence,
                           (int)strspn(language, "abcdefghijklmnopqrstuvwxyz0123456789+#-"),
                           language, text, fence);
}

void markdown_link(GString *out, const char *label, const char *url, bool image)
{
    static const char *const schemes[] = {"http", "https", "mailto", "tel", NULL};
    if (!g_strv_contains(schemes, g_uri_peek_scheme(url) ?: "")) {
        g_string_append(out, label);
        return;
    }
    /* The page's own "!" would make an image of a link. */
    if (g_str_has_suffix(out->str, "!"))
        g_string_insert_c(out, (gssize)out->len - 1, '\\');
    g_autofree char *redacted = redact_text(url);
    g_autofree char *safe = g_uri_escape_string(redacted, "!#$%&'*+,/:;=?@[]", TRUE);
    /* Brackets show the one exit where a parameter ends. */
    bool bracketed = strchr(safe, '=');
    g_string_append_printf(out, "%s[%s](%s%s%s)", image ? "!" : "", label, bracketed ? "<" : "",
                           safe, bracketed ? ">" : "");
}
