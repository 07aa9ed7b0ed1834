#include "policy/risk.h"

#include <pthread.h>
#include <string.h>

#include "policy/words.h"

/* In the order of WordsKind. */
static struct {
    const char *name;
    Pattern in_name, in_icon;
} risks[] = {
    {"paying",
     {"\\b(pay|purchase|buy|transfer|withdraw)\\b"},
     {"💳|\\b(credit card|cart check)\\b"}},
    {"ordering", {"\\b((place|create|submit|confirm) order|order (create|submit|confirm))\\b"}},
    {"deleting",
     {"\\b(delete|remove|destroy|unsubscribe|trash|purge)\\b"},
     {"🗑|\\b(bin|trash ?can)\\b"}},
    {"publishing", {"\\bpublish\\b"}},
    {"sending", {"\\bsend\\b"}, {"[📤📨➤]|\\bpaper ?(air)?plane\\b"}},
};

/* How much of a label a list's words must be. */
typedef enum { REACH_ANYWHERE, REACH_VERB, REACH_WHOLE, REACHES } Reach;

/* For each kind, the words of all languages: those with blanks between words, and those without. */
static Pattern patterns[REACHES][WORDS_KINDS][2];

static void append_language(GString *source, const Language *language, WordsKind kind, Reach reach)
{
    const char *words = language->words[kind], *edge = language->unspaced ? "" : "\\b";
    if (reach == REACH_ANYWHERE)
        g_string_append_printf(source, "%s(%s)%s|", edge, words, edge);
    if (reach == REACH_WHOLE)
        g_string_append_printf(source, "^(%s)$|", words);
    if (reach == REACH_VERB && language->verb & VERB_FIRST)
        g_string_append_printf(source, "^((%s)%s)*(%s)%s|", language->words[WORDS_LEAD_IN],
                               language->unspaced ? "" : " ", words, edge);
    if (reach == REACH_VERB && language->verb & VERB_LAST)
        g_string_append_printf(source, "%s(%s)(する|します|하기)?$|", edge, words);
}

static char *join_languages(WordsKind kind, bool unspaced, Reach reach)
{
    GString *source = g_string_new(NULL);
    for (const Language *language = deed_languages; language->words[0]; language++)
        if (language->unspaced == unspaced)
            append_language(source, language, kind, reach);
    return g_string_free(g_string_truncate(source, source->len - 1), FALSE);
}

static void join_all(void)
{
    for (Reach reach = 0; reach < REACHES; reach++)
        for (WordsKind kind = 0; kind < WORDS_KINDS; kind++)
            for (int unspaced = 0; unspaced < 2; unspaced++)
                patterns[reach][kind][unspaced].source = join_languages(kind, unspaced, reach);
}

/* A deed is looked for without the phrases that only look like one. */
static bool finds(const char *label, WordsKind kind, Reach reach)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, join_all);
    for (int unspaced = 0; unspaced < 2; unspaced++) {
        g_autofree char *words = words_plain(label, unspaced ? "" : " ");
        g_autofree char *deeds =
            kind <= WORDS_CHANGING
                ? pattern_remove(&patterns[REACH_ANYWHERE][WORDS_NO_DEED][unspaced], words)
                : NULL;
        if (pattern_finds(&patterns[reach][kind][unspaced], deeds ?: words))
            return true;
    }
    return false;
}

bool risk_has_words(const char *label, WordsKind kind)
{
    return finds(label, kind, REACH_ANYWHERE);
}

bool risk_is_words(const char *label, WordsKind kind)
{
    return finds(label, kind, REACH_WHOLE);
}

bool risk_only_shows(const char *label)
{
    return finds(label, WORDS_SHOWING, REACH_VERB) && !risk_has_words(label, WORDS_CHANGING) &&
           !risk_of_words(label);
}

const char *risk_of_words(const char *words)
{
    for (WordsKind kind = 0; *words && kind < G_N_ELEMENTS(risks); kind++)
        if (risk_has_words(words, kind))
            return risks[kind].name;
    return NULL;
}

const char *risk_of_label(const char *label)
{
    /* So few words that it does not matter where the verb stands. */
    static Pattern is_short = {"^([\\x{2E80}-\\x{D7FF} ]{1,8}|[^ \\x{2E80}-\\x{D7FF}]+( [^ ]+)?)$"};
    /* A folder or a tab has a count after it. */
    static Pattern is_no_command = {"([(（]\\d+[)）]|[?？])\\s*$"};
    g_autofree char *valid = g_utf8_make_valid(label, -1), *words = words_plain(label, " ");
    if (pattern_finds(&is_no_command, valid))
        return NULL;
    for (WordsKind kind = 0; *words && kind < G_N_ELEMENTS(risks); kind++)
        if (finds(label, kind, REACH_VERB) && !finds(label, WORDS_ABOUT, REACH_VERB))
            return risks[kind].name;
    return pattern_finds(&is_short, words) && !finds(label, WORDS_ABOUT, REACH_VERB)
               ? risk_of_words(label)
               : NULL;
}

const char *risk_of_icon(const char *clues)
{
    g_autofree char *valid = g_utf8_make_valid(clues, -1), *words = words_plain(clues, " ");
    for (size_t i = 0; i < G_N_ELEMENTS(risks); i++)
        if (risks[i].in_icon.source &&
            (pattern_finds(&risks[i].in_icon, words) || pattern_finds(&risks[i].in_icon, valid)))
            return risks[i].name;
    return risk_of_name(clues);
}

const char *risk_of_name(const char *name)
{
    g_autofree char *words = words_plain(name, " ");
    for (size_t i = 0; *words && i < G_N_ELEMENTS(risks); i++)
        if (pattern_finds(&risks[i].in_name, words))
            return risks[i].name;
    return NULL;
}

const char *risk_of_url(const char *url)
{
    /* Parameters that choose what a listing shows, as post_status=publish does, or that hold a
     * search or another address; and a path's last part where that is a title or a file. */
    static Pattern no_deeds = {"[?&]([\\w-]*(status|state|filter|sort|type|tab|view|search|query|"
                               "term|box|folder|refer+er|return|"
                               "redirect|url)[\\w-]*|[qs])=[^&#]*|/[^/?#]*(([-_+][^/"
                               "?#_+-]+){3,}|\\.(m?js|css|svg|png|gif|jpg|"
                               "woff2?|map|md|txt))(?=$|[/?#])"};
    const char *slashes = strstr(url, "//");
    const char *path = slashes ? strpbrk(slashes + 2, "/?#") : url;
    g_autofree char *valid = g_utf8_make_valid(path ?: "", -1);
    g_autofree char *deeds = pattern_remove(&no_deeds, valid);
    g_autofree char *decoded = g_uri_unescape_string(deeds, NULL);
    return risk_of_name(decoded ?: deeds);
}
