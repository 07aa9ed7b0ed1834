#include "page/locate/miss.h"

#include "base/text.h"
#include "page/locate/locator.h"
#include "page/view/search.h"
#include "policy/words.h"

enum { MOST_NEAREST = 5, MOST_OF_ROLE = 60, SHORTEST_WORD = 3 };

/* The plain words in a regular expression. */
static char *plain_part(const char *pattern)
{
    static Pattern syntax = {"\\\\.|\\[[^]]*]|\\{[^}]*}|[][()|?*+.^$]"};
    g_autofree char *parted = pattern_remove(&syntax, pattern);
    g_autofree char *words = text_collapse(parted);
    return strlen(words) >= SHORTEST_WORD ? g_steal_pointer(&words) : NULL;
}

/* The plain words that a stage looks for, or NULL. */
static char *words_of(const json_t *stage)
{
    const json_t *words = json_object_get(stage, "text");
    for (const char *const *name =
             (const char *const[]){"name", "placeholder", "title", "alt", NULL};
         *name && !words; name++)
        words = json_object_get(json_object_get(stage, "attributes"), *name);
    const json_t *compounds = json_array_get(json_object_get(stage, "list"), 0);
    const json_t *last = json_array_get(compounds, json_array_size(compounds) - 1);
    words = words ?: json_object_get(json_array_get(json_object_get(last, "tests"), 0), "text");
    return json_member_is(words, "mode", "pattern") ? plain_part(json_get_text(words, "text"))
                                                    : g_strdup(json_get_filled(words, "text"));
}

/* Those in front and on screen come first. */
static bool append_matches(Page *page, Query query, GString *out, Deadline deadline)
{
    query.limit = query.name ? MOST_NEAREST : MOST_OF_ROLE;
    json_auto_t *found = search_find(page, query, deadline, NULL);
    int listed = 0;
    for (int in_sight = 1; in_sight >= 0; in_sight--) {
        size_t i;
        json_t *match;
        json_array_foreach (json_object_get(found, "matches"), i, match)
            if ((!json_object_get(match, "side") && !json_object_get(match, "covered")) ==
                    in_sight &&
                listed++ < MOST_NEAREST)
                search_describe(page, match, g_string_append_c(out, '\n'));
    }
    return listed;
}

static gint longest_first(gconstpointer a, gconstpointer b)
{
    return (int)strlen(*(char *const *)b) - (int)strlen(*(char *const *)a);
}

static bool append_nearest(Page *page, Query where, const json_t *stage, GString *out,
                           Deadline deadline)
{
    Query query = where;
    g_autofree char *wanted = words_of(stage);
    query.name = wanted;
    if (query.name && append_matches(page, query, out, deadline))
        return true;
    g_auto(GStrv) words = g_strsplit(query.name ?: "", " ", -1);
    guint count = g_strv_length(words);
    qsort(words, count, sizeof *words, longest_first);
    for (guint i = 0; count > 1 && i < MIN(count, 2) && strlen(words[i]) >= SHORTEST_WORD; i++) {
        query.name = words[i];
        if (append_matches(page, query, out, deadline))
            return true;
    }
    where.role = json_member_is(stage, "engine", "role")    ? json_get_text(stage, "source")
                 : json_member_is(stage, "engine", "label") ? "textbox"
                                                            : NULL;
    return where.role && append_matches(page, where, out, deadline);
}

bool miss_describe(Page *page, const char *selector, GString *out, Deadline deadline)
{
    g_auto(Locator) locator = {0};
    if (!locator_open(&locator, page, selector, deadline, NULL) || !locator.stages) {
        g_string_append(out, "; its frame is not there");
        return false;
    }
    size_t count = json_array_size(locator.stages);
    bool only_counts =
        count == 2 && json_member_is(json_array_get(locator.stages, 1), "engine", "nth");
    json_auto_t *stage = NULL, *before = NULL;
    while (json_array_size(locator.stages) && !json_get_int(before, "total", 0)) {
        size_t last = json_array_size(locator.stages) - 1;
        json_decref(stage);
        json_decref(before);
        stage = json_incref(json_array_get(locator.stages, last));
        json_array_remove(locator.stages, last);
        before = locator_read(&locator, page, json_pack("{s:s,s:b}", "read", "node", "one", true),
                              deadline, NULL);
    }
    size_t kept = json_array_size(locator.stages);
    if (kept)
        g_string_append_printf(out, ", as part %zu of %zu leaves none of the %d found before it",
                               kept + 1, count, json_get_int(before, "total", 0));
    else if (count > 1 && !only_counts)
        g_string_append(out, ", as its first part finds nothing");
    Query where = {
        .document = locator.document,
        .root = (int)json_integer_value(json_array_get(json_object_get(before, "values"), 0))};
    g_autoptr(GString) nearest = g_string_new(NULL);
    if (!append_nearest(page, where, stage, nearest, deadline) && where.root)
        append_nearest(page, (Query){0}, stage, nearest, deadline);
    if (nearest->len)
        g_string_append_printf(out, "; the nearest are:%s", nearest->str);
    return nearest->len;
}
