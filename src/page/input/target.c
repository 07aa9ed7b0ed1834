#include "page/input/target.h"

#include "base/text.h"
#include "page/input/ref_target.h"
#include "page/loading.h"
#include "page/locate/locator.h"
#include "page/locate/miss.h"
#include "page/view/search.h"

enum { MOST_CANDIDATES = 6, MOST_MATCHES = 60, MOST_FILTERED = 500 };

TargetQuery target_query(const json_t *args)
{
    /* A model that fills in every parameter does not mean its zero. */
    bool counts = json_object_get(args, "nth") &&
                  (json_get_int(args, "nth", 0) || !json_member_is(args, "within", ""));
    int nth = json_get_int(args, "nth", 0);
    return (TargetQuery){json_get_filled(args, "ref"),
                         json_get_filled(args, "selector"),
                         json_get_filled(args, "name"),
                         json_get_filled(args, "role"),
                         .within = json_get_filled(args, "within"),
                         .place = !counts   ? 0
                                  : nth < 0 ? -1
                                            : MIN(nth, MOST_FILTERED) + 1};
}

TargetQuery target_query_to_look(const json_t *args)
{
    TargetQuery query = target_query(args);
    query.place = query.selector != NULL;
    return query;
}

bool target_is_given(TargetQuery query)
{
    return query.ref || query.selector || query.name || query.role;
}

Target *target_from_fact(Page *page, Document *document, const json_t *fact)
{
    Target *target = g_new0(Target, 1);
    target->document = document;
    target->fact = json_deep_copy(fact);
    json_object_del(target->fact, "snippet");
    target->binding = describe_binding(fact, document->serial);
    g_autoptr(GString) marked = g_string_new(NULL);
    GString *label = g_string_new(NULL);
    describe_name(target->fact, marked);
    describe_render(marked->str, &target->binding, -1, page->refs, label);
    target->label = g_string_free(label, FALSE);
    return target;
}

void target_free(Target *target)
{
    if (!target)
        return;
    binding_clear(&target->binding);
    json_decref(target->fact);
    g_free(target->label);
    g_free(target);
}

json_t *target_options(const Target *target)
{
    return json_pack("{s:i}", "id", target->binding.id);
}

static bool is_wanted(const json_t *match, Want want)
{
    const char *role = json_get_text(match, "role");
    switch (want) {
    case WANT_FIELD:
        return !json_object_get(match, "options") && !json_member_is(match, "type", "file") &&
               (json_object_get(match, "value") || json_object_get(match, "secret"));
    case WANT_CHOICE:
        return text_has_word("combobox listbox radiogroup", role) ||
               (g_str_equal(role, "textbox") && json_object_get(match, "value")) ||
               json_member_is(match, "haspopup", "listbox");
    case WANT_CHECKABLE:
        return json_object_get(match, "checked") || json_object_get(match, "pressed") ||
               text_has_word("on off", json_get_text(match, "looks"));
    case WANT_FILE:
        return json_member_is(match, "type", "file");
    default:
        return true;
    }
}

/* Lower is better. What a person cannot get at, or what the action cannot use, loses to what can.
 */
static int score_of(const json_t *match, Want want)
{
    bool is_beside = json_member_is(match, "by", "beside");
    /* The words beside a box, and a column's header, may well do something of their own. */
    bool means_words = is_beside && want == WANT_ANY &&
                       (json_object_get(match, "checked") || json_object_get(match, "byHeader"));
    bool is_second_best = (want == WANT_CHECKABLE && json_member_is(match, "role", "treeitem")) ||
                          (want == WANT_CHOICE && json_member_is(match, "role", "textbox"));
    int indirection =
        json_member_is(match, "by", "cell") ? 2 : json_get_string(match, "by") != NULL;
    return !is_wanted(match, want) * 512 + (search_order(match) + means_words * 8) * 16 +
           json_get_bool(match, "faint", false) * 8 + is_second_best * 4 + indirection;
}

/* As a pager above a table and its twin below it do. */
static bool does_the_same(const json_t *one, const json_t *other)
{
    return json_get_filled(one, "leadsTo") &&
           json_member_is(other, "leadsTo", json_get_text(one, "leadsTo")) &&
           json_get_int(one, "document", 0) == json_get_int(other, "document", 0);
}

/* The matches that fit the query best, in the order of the page. */
static json_t *keep_best(Page *page, TargetQuery query, const json_t *found, Deadline deadline)
{
    json_t *best = json_array(), *match;
    int least = G_MAXINT;
    size_t i;
    json_array_foreach (json_object_get(found, "matches"), i, match) {
        int score = score_of(match, query.want);
        if (score > least || (query.fits && !query.fits(page, match, query.data, deadline)))
            continue;
        if (score < least)
            json_array_clear(best);
        least = score;
        json_array_append(best, match);
    }
    return best;
}

/* NULL unless they all do the same. Then it is one that is on screen, if any is. */
static const json_t *any_twin(const json_t *best)
{
    const json_t *chosen = json_array_get(best, 0), *match;
    for (size_t i = 1; (match = json_array_get(best, i)); i++) {
        if (!does_the_same(match, chosen))
            return NULL;
        if (json_get_string(chosen, "side") && !json_get_string(match, "side"))
            chosen = match;
    }
    return chosen;
}

static void refuse_tie(Page *page, const json_t *best, const json_t *found, GError **error)
{
    g_autoptr(GString) candidates = g_string_new(NULL);
    int listed = 0;
    size_t i;
    json_t *match;
    /* Those on screen are the likeliest to be meant. */
    for (int on_screen = 1; on_screen >= 0; on_screen--)
        json_array_foreach (best, i, match)
            if ((json_get_string(match, "side") == NULL) == on_screen && listed++ < MOST_CANDIDATES)
                search_describe(page, match, g_string_append_c(candidates, '\n'));
    bool is_cut = json_array_size(best) >= MOST_MATCHES &&
                  json_get_int(found, "total", 0) > (int)json_array_size(best);
    error_set(error, E_BAD_ARG,
              "%zu%s elements match equally well; use the ref of the right one, or narrow it:%s",
              json_array_size(best), is_cut ? " or more" : "", candidates->str);
}

/* NULL with no error when nothing matches. */
static Target *pick(Page *page, TargetQuery query, const json_t *found, Deadline deadline,
                    GError **error)
{
    json_auto_t *best = keep_best(page, query, found, deadline);
    const json_t *chosen = query.place ? json_array_get(best, query.place - 1) : any_twin(best);
    if (!query.place && !chosen && json_array_size(best))
        refuse_tie(page, best, found, error);
    if (!json_array_size(best) && query.place <= 1 &&
        (query.place || json_get_int(found, "hidden", 0) == 1))
        chosen = json_object_get(found, "firstHidden");
    Document *document = chosen ? document_find(page, json_get_int(chosen, "document", 0)) : NULL;
    return document ? target_from_fact(page, document, chosen) : NULL;
}

static json_t *find(Page *page, TargetQuery query, Deadline deadline, GError **error)
{
    Query search = {.within = query.within,
                    .limit = query.fits ? MOST_FILTERED : MOST_MATCHES + query.place,
                    .precise = true};
    g_auto(Locator) locator = {0};
    if (!query.selector) {
        search.name = query.name;
        search.role = query.role;
    } else if (!locator_open(&locator, page, query.selector, deadline, error)) {
        return NULL;
    } else if (!locator.stages) {
        return json_object();
    }
    search.selector = locator.stages;
    search.document = locator.document;
    g_autoptr(GError) cause = NULL;
    json_t *found = search_find(page, search, deadline, &cause);
    /* A frame that has moved on is entered anew by the next try. */
    if (locator.document && error_code(cause) == E_STALE_TARGET)
        return json_object();
    if (cause)
        error_pass(error, g_steal_pointer(&cause));
    return found;
}

static const char *advice_for(const json_t *found)
{
    return json_get_int(found, "total", 0)
               ? "nth counts equal matches from 0, so give a smaller one"
           : json_get_int(found, "hidden", 0)
               ? "a hidden element is, so open its menu or section first"
           : json_array_size(json_object_get(found, "unloaded"))
               ? "a frame loads only when it is in view, so search to get its ref, and scroll to it"
           : json_get_bool(found, "virtual", false)
               ? "a virtual list renders only some rows, so scroll or filter it"
               : NULL;
}

static void refuse_missing(Page *page, TargetQuery query, const json_t *found, Deadline deadline,
                           GError **error)
{
    g_autoptr(GString) sought = g_string_new(query.selector ?: query.name ?: query.role);
    g_autoptr(GString) message = g_string_new(NULL);
    if (query.selector) {
        g_string_replace(sought, "internal:", "", 0);
        g_strdelimit(sought->str, "\"", '\'');
    }
    g_string_append(message,
                    query.selector ? "nothing matches the selector " : "nothing visible is named ");
    text_quote_cut(message, sought->str, 200);
    g_string_append(message, query.role && query.name && !query.selector ? " with that role" : "");
    if (query.within)
        text_quote_cut(g_string_append(message, " within "), query.within, 100);
    const char *advice = advice_for(found);
    if (query.selector && !json_get_int(found, "total", 0) && json_get_int(found, "hidden", 0))
        g_string_append_printf(
            message, " but %d hidden elements; open what holds the right one, or narrow it",
            json_get_int(found, "hidden", 0));
    else if (advice || !query.selector || query.within ||
             !miss_describe(page, query.selector, message, deadline))
        g_string_append_printf(message, "; %s",
                               advice ?: "take a snapshot, or search with fewer words");
    error_set(error, E_ELEMENT_NOT_FOUND, "%s", message->str);
}

Target *target_resolve(Page *page, TargetQuery query, Deadline patience, Deadline deadline,
                       GError **error)
{
    if (query.ref)
        return ref_target_resolve(page, query.ref, deadline, error);
    if (!target_is_given(query)) {
        error_set(error, E_BAD_ARG, "no target was given; pass ref, name or selector");
        return NULL;
    }
    if (query.place < 0 || query.place > MOST_FILTERED) {
        error_set(error, E_BAD_ARG, "nth must be from 0 to %d; or use within", MOST_FILTERED - 1);
        return NULL;
    }
    for (;;) {
        GError *cause = NULL;
        json_auto_t *found = find(page, query, deadline, &cause);
        Target *target = found ? pick(page, query, found, deadline, &cause) : NULL;
        if (cause)
            error_pass(error, cause);
        if (target || cause)
            return target;
        bool has_grace = deadline_left_ms(query.grace) && loading_is_at_work(page);
        if (!deadline_left_ms(patience) && !has_grace) {
            if (error)
                refuse_missing(page, query, found, deadline, error);
            return NULL;
        }
        json_decref(document_call_main(
            page, NULL, "nextChange",
            json_pack("{s:i}", "waitMs",
                      (int)MIN(deadline_left_ms(has_grace ? query.grace : patience), 200)),
            deadline, NULL));
    }
}
