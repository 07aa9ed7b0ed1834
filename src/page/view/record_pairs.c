#include "page/view/record_pairs.h"

static void listed_free(gpointer listed)
{
    g_ptr_array_unref(((Listed *)listed)->bindings);
    g_free(listed);
}

static guint hash_node(gconstpointer key)
{
    const Listed *listed = key;
    return listed->document * 1000003U + (guint)listed->record->id;
}

static gboolean same_node(gconstpointer one, gconstpointer other)
{
    const Listed *a = one, *b = other;
    return a->document == b->document && a->record->id == b->record->id;
}

GPtrArray *record_pairs_list(const View *view)
{
    GPtrArray *all = g_ptr_array_new_with_free_func(listed_free);
    g_autoptr(GHashTable) known = g_hash_table_new(hash_node, same_node);
    for (guint i = 0; i < view->lines->len; i++) {
        const Line *line = view->lines->pdata[i];
        for (guint j = 0; j < line->bindings->len; j++) {
            Binding *binding = &g_array_index(line->bindings, Binding, j);
            Listed sought = {binding->document, &binding->record, line->pane};
            if (!binding->record.words)
                continue;
            Listed *listed = g_hash_table_lookup(known, &sought);
            if (!listed) {
                listed = g_memdup2(&sought, sizeof sought);
                listed->bindings = g_ptr_array_new();
                g_ptr_array_add(all, listed);
                g_hash_table_add(known, listed);
            }
            g_ptr_array_add(listed->bindings, binding);
        }
    }
    return all;
}

static void pair(Listed *was, Listed *now)
{
    was->partner = now;
    now->partner = was;
}

/* words -> the one record that has them, or NULL if several do. */
static GHashTable *index_by_words(const GPtrArray *all)
{
    GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < all->len; i++) {
        Listed *listed = all->pdata[i];
        char *words = listed->record->words;
        bool is_alone = !listed->record->twinned && !g_hash_table_contains(index, words);
        g_hash_table_insert(index, words, is_alone ? listed : NULL);
    }
    return index;
}

static void match_unchanged(GPtrArray *old, GPtrArray *new)
{
    g_autoptr(GHashTable) olds = index_by_words(old), news = index_by_words(new);
    g_autoptr(GHashTable) nodes = g_hash_table_new(hash_node, same_node);
    for (guint i = 0; i < new->len; i++)
        g_hash_table_add(nodes, new->pdata[i]);
    for (guint i = 0; i < old->len; i++) {
        Listed *was = old->pdata[i], *now = g_hash_table_lookup(nodes, was);
        if (now && g_str_equal(was->record->words, now->record->words))
            pair(was, now);
    }
    for (guint i = 0; i < old->len; i++) {
        Listed *was = old->pdata[i], *now = g_hash_table_lookup(news, was->record->words);
        if (!was->partner && now && !now->partner && now->document == was->document &&
            g_hash_table_lookup(olds, was->record->words))
            pair(was, now);
    }
    for (guint i = 0; i < old->len; i++) {
        Listed *was = old->pdata[i], *now = g_hash_table_lookup(nodes, was);
        if (!was->partner && now && !now->partner &&
            record_only_grew(was->record->words, now->record->words))
            pair(was, now);
    }
}

/* text -> how many records have it. */
static GHashTable *count_texts(const GPtrArray *all)
{
    GHashTable *counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < all->len; i++) {
        g_auto(GStrv) texts = g_strsplit(((Listed *)all->pdata[i])->record->words, "\t", 0);
        for (guint j = 0; texts[j]; j++) {
            guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, texts[j]));
            guint first = 0;
            while (!g_str_equal(texts[first], texts[j]))
                first++;
            g_hash_table_insert(counts, g_strdup(texts[j]), GUINT_TO_POINTER(count + (first == j)));
        }
    }
    return counts;
}

static bool is_own(GHashTable *counts, const char *text)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(counts, text)) == 1;
}

/* A record's title: its texts through the first that it has to itself, and that has letters if any
 * such has. A row's number alone would pass to the row of the next page. */
static char *title_of(const Listed *listed, GHashTable *counts)
{
    g_auto(GStrv) texts = g_strsplit(listed->record->words, "\t", 0);
    size_t length = 0, title = 0;
    bool lettered = false;
    for (guint i = 0; texts[i] && !(title && lettered); i++) {
        length += strlen(texts[i]) + (i > 0);
        lettered |= record_has_letter(texts[i]);
        if (is_own(counts, texts[i]) || title)
            title = length;
    }
    return g_strndup(listed->record->words, title ?: length);
}

static bool has_title(const Listed *listed, const char *title)
{
    const char *words = listed->record->words;
    return g_str_has_prefix(words, title) && strchr("\t", words[strlen(title)]);
}

static bool is_label(const Listed *listed, const char *text)
{
    for (guint i = 0; i < listed->bindings->len; i++)
        if (g_str_equal(((Binding *)listed->bindings->pdata[i])->name, text))
            return true;
    return false;
}

/* Whether all that it has lost are the labels of its actions, or numbers that its own node now
 * shows otherwise. */
static bool has_lost_little(const Listed *was, const Listed *now, GHashTable *counts)
{
    g_auto(GStrv) olds = g_strsplit(was->record->words, "\t", 0);
    g_auto(GStrv) news = g_strsplit(now->record->words, "\t", 0);
    for (guint i = 0; olds[i]; i++)
        if (!g_strv_contains((const char *const *)news, olds[i]) &&
            !(is_label(was, olds[i]) && !is_own(counts, olds[i])) &&
            !(same_node(was, now) && !record_has_letter(olds[i])))
            return false;
    return true;
}

static bool is_beside(const GPtrArray *all, guint index, int step)
{
    guint other = index + (guint)step;
    return other < all->len &&
           ((Listed *)all->pdata[other])->pane == ((Listed *)all->pdata[index])->pane;
}

/* The one record of `new` that has the title of `was`, and no partner; or -1. */
static int find_by_title(const Listed *was, const GPtrArray *old, const GPtrArray *new,
                         GHashTable *counts)
{
    g_autofree char *title = title_of(was, counts);
    int found = -1, rivals = 0;
    for (guint i = 0; i < old->len; i++)
        rivals += old->pdata[i] != was && has_title(old->pdata[i], title);
    for (guint j = 0; j < new->len; j++) {
        if (has_title(new->pdata[j], title)) {
            rivals += found >= 0;
            found = (int)j;
        }
    }
    const Listed *now = found < 0 || rivals ? NULL : new->pdata[found];
    return now && !now->partner && now->document == was->document && !was->record->twinned &&
                   !now->record->twinned
               ? found
               : -1;
}

/* An edited record has kept its title and the record after it. At the end of a list, one with a
 * like title may have moved up from beyond, so there little else may have changed. */
static void match_edited(GPtrArray *old, GPtrArray *new)
{
    enum { MOST_COMPARED = 500 };
    if (old->len > MOST_COMPARED)
        return;
    g_autoptr(GHashTable) counts = NULL;
    g_autoptr(GHashTable) titled = g_hash_table_new(NULL, NULL); /* old -> new */
    g_autofree int *places = g_new(int, old->len + 1);
    for (guint i = 0; i < old->len; i++) {
        Listed *was = old->pdata[i];
        if (!was->partner && !counts)
            counts = count_texts(old);
        places[i] = was->partner ? -1 : find_by_title(was, old, new, counts);
        g_hash_table_insert(titled, was, places[i] < 0 ? was->partner : new->pdata[places[i]]);
    }
    for (guint i = 0; i < old->len; i++) {
        if (places[i] < 0)
            continue;
        guint j = (guint)places[i];
        Listed *was = old->pdata[i], *now = new->pdata[j];
        bool stands = is_beside(old, i, 1) && is_beside(new, j, 1) &&
                      g_hash_table_lookup(titled, old->pdata[i + 1]) == new->pdata[j + 1];
        if (!now->partner && (stands || has_lost_little(was, now, counts)))
            pair(was, now);
    }
}

static bool has_own_name(const Listed *listed, GHashTable *counts)
{
    g_auto(GStrv) texts = g_strsplit(listed->record->words, "\t", 0);
    for (guint i = 0; texts[i]; i++)
        if (record_has_letter(texts[i]) && is_own(counts, texts[i]))
            return true;
    return false;
}

/* The words of a row of fields may be only its number. If it now holds what another row held and
 * holds no more, the rows have moved under their numbers. */
static void part_displaced(GPtrArray *old)
{
    g_autoptr(GHashTable) left = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < old->len; i++) {
        const Listed *was = old->pdata[i];
        if (!was->partner || was->partner->record->entries != was->record->entries)
            g_hash_table_add(left, GINT_TO_POINTER(was->record->entries));
    }
    g_autoptr(GHashTable) counts = NULL;
    bool have_moved = false;
    for (int parts = 0; parts <= have_moved; parts++) {
        for (guint i = 0; i < old->len; i++) {
            Listed *was = old->pdata[i], *now = was->partner;
            if (!now || now->record->entries == was->record->entries)
                continue;
            counts = counts ?: count_texts(old);
            if (has_own_name(was, counts))
                continue;
            have_moved |= g_hash_table_contains(left, GINT_TO_POINTER(now->record->entries));
            was->displaced = parts;
            if (parts)
                was->partner = now->partner = NULL;
        }
    }
}

void record_pairs_match(GPtrArray *old, GPtrArray *new)
{
    match_unchanged(old, new);
    match_edited(old, new);
    part_displaced(old);
}
