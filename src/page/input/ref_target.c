#include "page/input/ref_target.h"

#include "base/text.h"
#include "page/view/search.h"
#include "page/view/view.h"

typedef enum {
    NODE_HOLDS,
    NODE_RENAMED,
    NODE_REUSED,
    NODE_GONE,
    NODE_PAST,
    NODE_UNKNOWN
} NodeState;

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
        g_string_append(message, json_member_is(now, "name", name)
                                     ? " (the same node, in another row)"
                                     : " (the same node, renamed)");
    }
    error_set(error, E_ELEMENT_NOT_FOUND, "%s", message->str);
}

/* What has become of the binding's node. `fact` is set if it is there; `error` if that is unknown.
 */
static NodeState identify(Page *page, const Binding *binding, json_t **fact, Deadline deadline,
                          GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_clear_pointer(fact, json_decref);
    Document *document = document_find(page, binding->document);
    json_auto_t *identity =
        document
            ? document_call(page, document, "identify",
                            json_pack("{s:i,s:b}", "id", binding->id, "byText", binding->by_text),
                            deadline, &cause)
            : NULL;
    if (!document || error_code(cause) == E_STALE_TARGET)
        return NODE_PAST;
    if (error_code(cause) == E_ELEMENT_NOT_FOUND)
        return NODE_GONE;
    if (!identity) {
        error_pass(error, g_steal_pointer(&cause));
        return NODE_UNKNOWN;
    }
    *fact = json_incref(json_object_get(identity, "fact"));
    /* The ref keeps the kind of name that it was given under. */
    if (binding->by_text && !json_get_string(*fact, "name"))
        json_object_set(*fact, "excerpt", json_object_get(identity, "name"));
    else if (json_get_string(*fact, "name") || !*binding->name)
        json_object_del(*fact, "excerpt");
    Binding now = describe_binding(*fact, binding->document);
    NodeState state = binding_holds(binding, &now)           ? NODE_HOLDS
                      : g_str_equal(binding->name, now.name) ? NODE_REUSED
                                                             : NODE_RENAMED;
    binding_clear(&now);
    return state;
}

static bool refuse(Page *page, const Binding *binding, NodeState state, const json_t *fact,
                   Deadline deadline, GError **error)
{
    static const char *const reasons[] = {
        [NODE_RENAMED] = "has changed its name",
        [NODE_REUSED] = "is in a row that reads otherwise now",
        [NODE_GONE] = "has left the page",
        [NODE_PAST] = "belongs to an earlier page",
    };
    if (state != NODE_UNKNOWN && error)
        explain_stale(page, binding, fact, reasons[state], deadline, error);
    return false;
}

bool ref_target_check(Page *page, Target *target, Deadline deadline, GError **error)
{
    json_auto_t *fact = NULL;
    NodeState state = identify(page, &target->binding, &fact, deadline, error);
    return state == NODE_HOLDS || refuse(page, &target->binding, state, fact, deadline, error);
}

/* The fact of the one shown element that has the binding's role, name and record; or NULL. With
 * `edited`, the record may have changed past its first text. */
static json_t *find_only_like(Page *page, const Binding *binding, bool edited, Deadline deadline)
{
    Document *document = document_find(page, binding->document);
    const char *words = binding->record.words;
    g_autofree char *start = words ? g_strndup(words, strcspn(words, "\t")) : NULL;
    json_auto_t *likes =
        document && binding->tag && !binding->record.twinned
            ? document_call(page, document, "findLikes",
                            json_pack("{s:s*,s:s,s:s,s:b,s:s*}", "hint", binding->hint, "tag",
                                      binding->tag, "name", binding->name, "byText",
                                      binding->by_text, "words", start),
                            deadline, NULL)
            : NULL;
    json_t *found = NULL, *like;
    guint count = 0;
    size_t i;
    json_array_foreach (likes, i, like) {
        Binding other = describe_binding(like, binding->document);
        if (g_str_equal(other.role, binding->role) && !other.record.twinned &&
            ((g_strcmp0(words, other.record.words) == 0 &&
              (edited || other.record.entries == binding->record.entries)) ||
             (edited && words && json_array_size(likes) == 1 &&
              record_only_grew(start, other.record.words)))) {
            found = like;
            count++;
        }
        binding_clear(&other);
    }
    return count == 1 ? json_incref(found) : NULL;
}

bool ref_target_follow(Page *page, Target *target, Deadline deadline)
{
    json_auto_t *like = find_only_like(page, &target->binding, true, deadline);
    /* A hint may have told of the state that the input has changed. */
    Binding unhinted = target->binding;
    unhinted.hint = NULL;
    if (!like && target->binding.hint && unhinted.record.words)
        like = find_only_like(page, &unhinted, true, deadline);
    if (!like)
        return false;
    guint ref = target->binding.ref;
    binding_clear(&target->binding);
    target->binding = describe_binding(like, target->document->serial);
    target->binding.ref = ref;
    return true;
}

/* The page has changed since it was last looked at. A look takes the refs on screen along with
 * their controls; one that was not on screen is sought in the whole document. */
static void catch_up(Page *page, guint ref, bool is_lost, Deadline deadline)
{
    if (page->seen)
        view_free(view_take(page, (LookOptions){0}, deadline, NULL));
    bool current;
    const Binding *binding = ref_lookup(page->refs, ref, &current);
    if (!is_lost || !binding || !ref_is_unmistakable(page->refs, ref))
        return;
    json_auto_t *like = find_only_like(page, binding, false, deadline);
    if (!like)
        return;
    Binding now = describe_binding(like, binding->document);
    ref_table_move(page->refs, &(RefMove){binding, &now}, 1);
    binding_clear(&now);
}

Target *ref_target_resolve(Page *page, const char *text, Deadline deadline, GError **error)
{
    json_auto_t *fact = NULL;
    for (bool has_looked = false;; has_looked = true) {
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
        NodeState state = identify(page, binding, &fact, deadline, error);
        /* Only the rows around it can tell whether it was filled in, or is another row. */
        bool is_sure =
            has_looked ||
            binding->record.entries == json_get_int(json_object_get(fact, "record"), "entries", 0);
        if (state == NODE_HOLDS && current && is_sure)
            return target_from_fact(page, document_find(page, binding->document), fact);
        if (has_looked || state == NODE_PAST || state == NODE_UNKNOWN) {
            refuse(page, binding, state == NODE_HOLDS ? NODE_RENAMED : state, fact, deadline,
                   error);
            return NULL;
        }
        catch_up(page, ref_parse(text), state != NODE_HOLDS, deadline);
    }
}
