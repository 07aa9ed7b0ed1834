#include "page/input/target.h"

#include "base/text.h"
#include "page/view/search.h"

enum { MOST_CANDIDATES = 6, MOST_MATCHES = 60 };

TargetQuery target_query(const json_t *args)
{
    return (TargetQuery){json_get_filled(args, "ref"), json_get_filled(args, "selector"),
                         json_get_filled(args, "name"), json_get_filled(args, "role")};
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

/* `now` is the fact of the node under its new name, or NULL if it has gone. */
static void explain_stale(Page *page, const Binding *old, const json_t *now, const char *why,
                          Deadline deadline, GError **error)
{
    g_autoptr(GString) message = g_string_new(NULL);
    g_string_append_printf(message, "e%u (%s ", old->ref, old->role);
    text_quote_cut(message, old->name, 60);
    g_string_append_printf(message, ") %s", why);

    /* Giving out refs may forget `old`. */
    guint document = old->document;
    g_autofree char *name = g_strdup(old->name);
    g_autofree char *role = role_is_control(old->role) ? g_strdup(old->role) : NULL;
    if (g_str_has_suffix(name, "…"))
        name[strlen(name) - strlen("…")] = '\0';
    json_auto_t *found =
        *name ? search_find(page, (Query){.name = name, .role = role, .limit = 3}, deadline, NULL)
              : NULL;
    const json_t *matches = json_object_get(found, "matches");
    g_string_append(message, json_array_size(matches) || now
                                 ? "; use one of these, or take a new snapshot:"
                                 : "; take a new snapshot");
    size_t i;
    json_t *match;
    json_array_foreach (matches, i, match)
        if (!now || json_get_int(match, "id", 0) != json_get_int(now, "id", 0))
            search_describe(page, match, g_string_append_c(message, '\n'));
    if (now) {
        describe_with_ref(now, document, page->refs, g_string_append_c(message, '\n'));
        g_string_append(message, " (the same node, renamed)");
    }
    error_set(error, E_ELEMENT_NOT_FOUND, "%s", message->str);
}

/* The element's fact, if it is still what `binding` says. */
static json_t *identify(Page *page, const Binding *binding, bool current, Deadline deadline,
                        GError **error)
{
    g_autoptr(GError) cause = NULL;
    Document *document = document_find(page, binding->document);
    json_auto_t *identity =
        document
            ? document_call(page, document, "identify",
                            json_pack("{s:i,s:b}", "id", binding->id, "byText", binding->by_text),
                            deadline, &cause)
            : NULL;
    json_t *fact = json_object_get(identity, "fact");
    if (identity && current && json_member_is(identity, "name", binding->name))
        return json_incref(fact);
    if (identity)
        explain_stale(page, binding, fact, "has changed its name", deadline, error);
    else if (!document || error_code(cause) == E_STALE_TARGET)
        explain_stale(page, binding, NULL, "belongs to an earlier page", deadline, error);
    else if (error_code(cause) == E_ELEMENT_NOT_FOUND)
        explain_stale(page, binding, NULL, "has left the page", deadline, error);
    else
        error_pass(error, g_steal_pointer(&cause));
    return NULL;
}

bool target_check(Page *page, Target *target, Deadline deadline, GError **error)
{
    json_auto_t *fact = identify(page, &target->binding, true, deadline, error);
    return fact != NULL;
}

static Target *resolve_ref(Page *page, const char *text, Deadline deadline, GError **error)
{
    bool current;
    const Binding *binding = ref_lookup(page->refs, ref_parse(text), &current);
    if (!binding) {
        g_autofree char *quoted = text_quoted(text, 40);
        error_set(error, E_ELEMENT_NOT_FOUND,
                  ref_parse(text)
                      ? "%s is not a ref of this tab; take a snapshot and use one of its refs"
                      : "%s is not a ref, which looks like e7; for a label use name",
                  quoted);
        return NULL;
    }
    json_auto_t *fact = identify(page, binding, current, deadline, error);
    if (!fact)
        return NULL;
    /* The ref keeps the kind of name that it was given under. */
    if (binding->by_text)
        json_object_set_new(fact, "excerpt", json_string(binding->name));
    else
        json_object_del(fact, "excerpt");
    return target_from_fact(page, document_find(page, binding->document), fact);
}

static bool is_wanted(const json_t *match, Want want)
{
    const char *role = json_get_text(match, "role");
    switch (want) {
    case WANT_FIELD:
        return !json_object_get(match, "options") && !json_member_is(match, "type", "file") &&
               (json_object_get(match, "value") || json_object_get(match, "secret"));
    case WANT_CHOICE:
        return g_str_equal(role, "combobox") || g_str_equal(role, "listbox");
    case WANT_CHECKABLE:
        return json_object_get(match, "checked") || json_object_get(match, "pressed");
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
    bool unusable = json_get_bool(match, "covered", false) || json_get_bool(match, "faint", false);
    return !is_wanted(match, want) * 8 + json_get_int(match, "rank", 0) * 2 + unusable;
}

/* As a pager above a table and its twin below it do. */
static bool does_the_same(const json_t *one, const json_t *other)
{
    return json_get_filled(one, "leadsTo") &&
           json_member_is(other, "leadsTo", json_get_text(one, "leadsTo")) &&
           json_get_int(one, "document", 0) == json_get_int(other, "document", 0);
}

/* NULL with no error when nothing matches. */
static Target *pick(Page *page, TargetQuery query, const json_t *found, GError **error)
{
    const json_t *matches = json_object_get(found, "matches");
    const json_t *best = json_array_get(matches, 0) ?: json_object_get(found, "firstHidden");
    size_t i;
    json_t *match;
    int ties = 0;
    json_array_foreach (matches, i, match)
        if (score_of(match, query.want) < score_of(best, query.want) ||
            (does_the_same(match, best) &&
             score_of(match, query.want) == score_of(best, query.want) &&
             json_get_string(best, "side") && !json_get_string(match, "side")))
            best = match;
    g_autoptr(GString) candidates = g_string_new(NULL);
    json_array_foreach (matches, i, match)
        ties += score_of(match, query.want) == score_of(best, query.want) &&
                (match == best || !does_the_same(match, best));
    if (ties <= 1) {
        Document *document = document_find(page, json_get_int(best, "document", 0));
        return document ? target_from_fact(page, document, best) : NULL;
    }
    int listed = 0;
    /* Those on screen are the likeliest to be meant. */
    for (int on_screen = 1; on_screen >= 0; on_screen--)
        json_array_foreach (matches, i, match)
            if (score_of(match, query.want) == score_of(best, query.want) &&
                (json_get_string(match, "side") == NULL) == on_screen && listed++ < MOST_CANDIDATES)
                search_describe(page, match, g_string_append_c(candidates, '\n'));
    error_set(error, E_BAD_ARG, "%d%s elements match equally well; use the ref of the right one:%s",
              ties, json_array_size(matches) == MOST_MATCHES ? " or more" : "", candidates->str);
    return NULL;
}

Target *target_resolve(Page *page, TargetQuery query, Deadline patience, Deadline deadline,
                       GError **error)
{
    if (query.ref)
        return resolve_ref(page, query.ref, deadline, error);
    if (!target_is_given(query)) {
        error_set(error, E_BAD_ARG, "no target was given; pass ref, name or selector");
        return NULL;
    }
    Query search =
        query.selector
            ? (Query){.selector = query.selector, .limit = 1}
            : (Query){
                  .name = query.name, .role = query.role, .limit = MOST_MATCHES, .precise = true};
    for (;;) {
        GError *cause = NULL;
        json_auto_t *found = search_find(page, search, deadline, &cause);
        Target *target = found ? pick(page, query, found, &cause) : NULL;
        if (cause)
            error_pass(error, cause);
        if (target || cause)
            return target;
        if (!deadline_left_ms(patience)) {
            g_autofree char *quoted = text_quoted(query.selector ?: query.name ?: query.role, 100);
            error_set(error, E_ELEMENT_NOT_FOUND, "%s %s%s; %s",
                      query.selector ? "nothing matches the selector" : "nothing visible is named",
                      quoted, query.role && query.name && !query.selector ? " with that role" : "",
                      json_get_int(found, "hidden", 0)
                          ? "a hidden element is, so open its menu or section first"
                      : json_array_size(json_object_get(found, "unloaded"))
                          ? "a frame loads only when it is in view, so search to get its ref, and "
                            "scroll to it"
                      : json_get_bool(found, "virtual", false)
                          ? "a virtual list renders only some rows, so scroll or filter it"
                          : "take a snapshot, or search with fewer words");
            return NULL;
        }
        json_decref(document_call_main(
            page, NULL, "nextChange",
            json_pack("{s:i}", "waitMs", (int)MIN(deadline_left_ms(patience), 200)), deadline,
            NULL));
    }
}
