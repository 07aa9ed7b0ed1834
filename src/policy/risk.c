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

/* For each kind, the words of all languages: those with blanks between words, and those without. */
static Pattern spaced[WORDS_KINDS], unspaced[WORDS_KINDS];

static char *join_languages(WordsKind kind, bool without_blanks)
{
    GString *source = g_string_new(without_blanks ? "(" : "\\b(");
    for (const Language *language = deed_languages; language->words[0]; language++)
        if (language->unspaced == without_blanks)
            g_string_append_printf(source, "%s|", language->words[kind]);
    g_string_truncate(source, source->len - 1);
    return g_string_free(g_string_append(source, without_blanks ? ")" : ")\\b"), FALSE);
}

static void join_all(void)
{
    for (WordsKind kind = 0; kind < WORDS_KINDS; kind++) {
        spaced[kind].source = join_languages(kind, false);
        unspaced[kind].source = join_languages(kind, true);
    }
}

/* `text` as `patterns` expect it. For a deed, without the phrases that only look like one. */
static char *prepare(const char *text, Pattern *patterns, bool for_deed)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, join_all);
    g_autofree char *words = words_plain(text, patterns == spaced ? " " : "");
    return for_deed ? pattern_remove(&patterns[WORDS_NO_DEED], words) : g_steal_pointer(&words);
}

bool risk_has_words(const char *label, WordsKind kind)
{
    bool for_deed = kind <= WORDS_CHANGING;
    g_autofree char *apart = prepare(label, spaced, for_deed);
    g_autofree char *joined = prepare(label, unspaced, for_deed);
    return pattern_finds(&spaced[kind], apart) || pattern_finds(&unspaced[kind], joined);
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
    /* A few words, with no count after them as a folder or a tab has. */
    static Pattern is_short = {"^([\\x{2E80}-\\x{D7FF} ]{1,8}|[^ \\x{2E80}-\\x{D7FF}]+( [^ ]+)?|"
                               "(move to|yes) [^ ]+|[^ ]+ (this|all|my|the) [^ ]+)$"};
    static Pattern is_counted = {"[(（]\\d+[)）]\\s*$"};
    g_autofree char *valid = g_utf8_make_valid(label, -1), *words = words_plain(label, " ");
    return pattern_finds(&is_short, words) && !pattern_finds(&is_counted, valid)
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
    static Pattern no_deeds = {
        "[?&]([\\w-]*(status|state|filter|sort|type|tab|view|search|query|term|refer+er|return|"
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
