#include "page/view/hint.h"

#include "base/text.h"

enum { MOST_WORDS = 3 };

/* Class names of frameworks and of layout, which tell one icon from no other. */
static bool is_noise(const char *word)
{
    return strlen(word) > 24 ||
           text_has_word(
               "btn button icon icons ico fa fab fal bi mdi glyphicon el ant "
               "anticon mui css sc js ng svg img image png lucide material symbols root "
               "base wrapper wrap container inner item flex inline block items center justify "
               "text bg px py mx my ml mr mt mb pl pr pt pb sm md lg xl xs size small medium "
               "large default primary secondary is has only variant color rounded border ag ui "
               "widget "
               "hover focus cursor pointer input control form field link index html",
               word);
}

/* Whether an icon is filled says little, until its twin is not: a star, or a flag. */
static bool is_weight(const char *word)
{
    return text_has_word("solid regular outlined fas far", word);
}

/* What the line says anyway: the role, and a state. */
static bool is_said(const json_t *fact, const char *word)
{
    return json_member_is(fact, "role", word) ||
           (json_get_string(fact, "looks") &&
            text_has_word("on off active checked selected current", word));
}

static bool is_number(const char *word)
{
    return g_ascii_isdigit(*word);
}

/* A word ends where letters and digits meet, and before a capital that follows a small letter.
 * probe/view/looks.js splits a name in the same way. */
static size_t word_length(const char *at, const char *end)
{
    const char *next = at + 1;
    while (next < end && g_ascii_isdigit(*next) == g_ascii_isdigit(*at) &&
           !(g_ascii_isupper(*next) && g_ascii_islower(next[-1])))
        next++;
    return next - at;
}

/* How little a word looks like one that a person chose: no vowel, or capitals out of place. */
static int oddness(const char *word, size_t length)
{
    g_autofree char *lower = g_utf8_strdown(word, (gssize)length);
    if (is_number(word) || is_noise(lower) || is_weight(lower) || !g_str_is_ascii(lower))
        return 0;
    if (length > 2 && g_ascii_isupper(word[length - 2]) && g_ascii_islower(word[length - 1]))
        return 2;
    return (length == 1 || !strpbrk(lower, "aeiouy")) + (length > 3 && !strpbrk(lower, "aeiouy"));
}

/* Generated names mix in digits or capitals, or start with a letter of another alphabet so as to
 * clash with none of the page's own. */
static bool is_generated(const char *name, const char *end)
{
    size_t hex = strspn(name, "0123456789abcdefABCDEF");
    int signs = name + hex == end && hex >= 6 && strcspn(name, G_CSET_DIGITS) < hex ? 2 : 0;
    for (const char *at = name; at < end; at += word_length(at, end)) {
        size_t length = word_length(at, end);
        signs += oddness(at, length) + (is_number(at) && at + length < end ? 1 + (at > name) : 0) +
                 (is_number(at) && length > 5 ? 2 : 0);
    }
    return signs >= 2 || (g_unichar_get_script(g_utf8_get_char(name)) == G_UNICODE_SCRIPT_GREEK &&
                          g_ascii_isalnum(*g_utf8_next_char(name)));
}

/* Splits ids, classes and file names into the words that may mean something, each once. */
static GPtrArray *words_of(const json_t *fact)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    for (const char *at = json_get_text(fact, "clues"); *at;) {
        const char *end = at;
        while (*end &&
               (g_unichar_isalnum(g_utf8_get_char(end)) || g_unichar_ismark(g_utf8_get_char(end))))
            end = g_utf8_next_char(end);
        for (bool skips = end == at || is_generated(at, end); at < end && !skips;
             at += word_length(at, end)) {
            g_autofree char *word = g_utf8_strdown(at, (gssize)word_length(at, end));
            if (!is_noise(word) && !is_said(fact, word) &&
                !g_ptr_array_find_with_equal_func(words, word, g_str_equal, NULL))
                g_ptr_array_add(words, g_steal_pointer(&word));
        }
        at = *end ? g_utf8_next_char(end) : end;
    }
    return words;
}

/* A hint is never cut, since half a word would name nothing. */
static bool add_word(GString *hint, const char *word)
{
    bool is_new = *word && !text_has_word(hint->str, word);
    if (is_new)
        g_string_append_printf(hint, "%s%s", hint->len ? " " : "", word);
    return is_new;
}

char *hint_of(const json_t *fact)
{
    g_autoptr(GPtrArray) words = words_of(fact);
    GString *hint = g_string_new(json_get_text(fact, "shape"));
    for (guint i = 0, count = 0; i < words->len && count < MOST_WORDS; i++)
        count += strlen(words->pdata[i]) > 1 && !is_number(words->pdata[i]) &&
                 !is_weight(words->pdata[i]) && add_word(hint, words->pdata[i]);
    add_word(hint, json_get_text(fact, "twinWord"));
    return g_string_free(hint, !hint->len);
}

/* Takes the last word that not all of `twins` have: a class that modifies comes after its base. */
static void tell_apart(const GPtrArray *twins)
{
    json_auto_t *counts = json_object();
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < twins->len; i++) {
        GPtrArray *words = words_of(twins->pdata[i]);
        g_ptr_array_add(lists, words);
        for (guint j = 0; j < words->len; j++)
            json_object_set_new(counts, words->pdata[j],
                                json_integer(json_get_int(counts, words->pdata[j], 0) + 1));
    }
    for (guint i = 0; i < twins->len; i++) {
        const GPtrArray *words = lists->pdata[i];
        for (guint j = 0; j < words->len; j++)
            if (json_get_int(counts, words->pdata[j], 0) < (int)twins->len)
                json_object_set_new(twins->pdata[i], "twinWord", json_text(words->pdata[j]));
    }
}

void hints_tell_twins_apart(const GPtrArray *facts)
{
    g_autoptr(GHashTable) by_hint =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < facts->len; i++) {
        g_autofree char *hint = hint_of(facts->pdata[i]) ?: g_strdup("");
        if (!g_hash_table_contains(by_hint, hint))
            g_hash_table_insert(by_hint, g_strdup(hint), g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(by_hint, hint), facts->pdata[i]);
    }
    GHashTableIter each;
    g_hash_table_iter_init(&each, by_hint);
    for (GPtrArray *twins; g_hash_table_iter_next(&each, NULL, (void **)&twins);)
        if (twins->len > 1)
            tell_apart(twins);
}
