#include "harvest/paging.h"

#include "page/input/pointer.h"
#include "page/view/describe.h"
#include "page/view/search.h"

enum {
    NEXT_PAGE_MS = 8000, /* how long the rows may take to come */
    REST_MS = 3000,      /* how long a control may be disabled or gone between two pages */
    GLANCE_MS = 200,
};

void paging_clear(Pager *pager)
{
    g_free(pager->name);
    g_free(pager->role);
    g_free(pager->doubt);
}

/* The best match of a name. Twins do no harm here: a pager often stands above and below its table.
 */
static json_t *find_named(Pager *pager, const char *name, GError **error)
{
    json_auto_t *found = search_find(
        pager->call->page, (Query){.name = name, .role = pager->role, .limit = 1, .precise = true},
        pager->deadline, error);
    return found ? json_incref(json_array_get(json_object_get(found, "matches"), 0) ?: json_null())
                 : NULL;
}

/* A ref dies with its page, so the control is known by its name from here on. */
bool paging_name_control(Pager *pager, GError **error)
{
    Call *call = pager->call;
    const char *next = json_get_text(call->args, "next");
    if (!*next || g_str_equal(next, "none"))
        return true;
    json_auto_t *match = ref_parse(next) ? NULL : find_named(pager, next, NULL);
    Document *document = document_find(call->page, json_get_int(match, "document", 0));
    TargetQuery query = ref_parse(next) ? (TargetQuery){.ref = next} : (TargetQuery){.name = next};
    g_autoptr(Target) control =
        document
            ? target_from_fact(call->page, document, match)
            : target_resolve(call->page, query,
                             deadline_within(pager->deadline, call->settings->action_timeout_ms),
                             pager->deadline, error);
    if (!control)
        return false;
    if (query.ref && !*control->binding.name)
        return error_set(error, E_BAD_ARG,
                         "%s has no name to be found by on the next page; give next as the hint "
                         "that the view shows",
                         control->label);
    pager->by_numbers = g_regex_match_simple("^\\d+$", query.name ?: control->binding.name, 0, 0);
    if (pager->by_numbers)
        return true;
    pager->name = g_strdup(query.name ?: control->binding.name);
    pager->role = role_is_control(control->binding.role) ? g_strdup(control->binding.role) : NULL;
    return true;
}

/* The probe's findPager. Where the named control has gone, another that looks like a pager's still
 * counts. */
static json_t *look(Pager *pager, GError **error)
{
    const RowReader *reader = pager->reader;
    json_auto_t *named = pager->name ? find_named(pager, pager->name, error) : json_null();
    if (!named)
        return NULL;
    bool is_here = json_get_int(named, "document", 0) == (int)reader->document->serial;
    json_t *request = json_pack(
        "{s:i,s:O*,s:O*,s:O*,s:b,s:b}", "id", json_get_int(reader->set, "id", 0), "tag",
        json_object_get(reader->set, "tag"), "across", json_object_get(reader->set, "across"),
        "control", is_here ? json_object_get(named, "id") : NULL, "byNumbers", pager->by_numbers,
        "paged", pager->turns > 0);
    json_t *found = document_call(pager->call->page, reader->document, "findPager", request,
                                  pager->deadline, error);
    /* A caption that counts more than this page is kept, since a last page may have none. */
    if (json_get_int(found, "total", 0) &&
        (json_get_bool(found, "ranged", false) || !pager->ranged)) {
        pager->total = json_get_int(found, "total", 0);
        pager->ranged = json_get_bool(found, "ranged", false);
    }
    pager->began_late |= !pager->turns && json_get_bool(found, "earlier", false);
    return found;
}

static bool offers_more(const json_t *found)
{
    return json_object_get(found, "fact") && !json_get_bool(found, "spent", false);
}

static void await_change(Pager *pager, Document *document)
{
    json_decref(document_call(pager->call->page, document, "nextChange",
                              json_pack("{s:i}", "waitMs", GLANCE_MS), pager->deadline, NULL));
}

/* A page that loads in place may disable or hide its control until it is ready for the next press.
 */
static json_t *look_patiently(Pager *pager, int count, GError **error)
{
    for (Deadline patience = deadline_within(pager->deadline, REST_MS);;
         await_change(pager, pager->reader->document)) {
        json_t *found = look(pager, error);
        bool may_return =
            pager->in_place || (!pager->turns && json_get_bool(found, "spent", false));
        if (!found ||
            (offers_more(found) && (json_get_bool(found, "sure", false) || !pager->in_place)) ||
            !may_return || count == pager->total || json_get_bool(found, "ended", false) ||
            !deadline_left_ms(patience))
            return found;
        json_decref(found);
    }
}

/* A click like any other, so it is put to the user where a click would be. */
static bool press(Pager *pager, const json_t *fact, GError **error)
{
    g_auto(Action) action = {0};
    json_auto_t *unused = json_object();
    action_init(&action, pager->call->page, unused, pager->deadline);
    action.follows = true;
    action.target = target_from_fact(action.page, pager->reader->document, fact);
    json_decref(document_call(action.page, pager->reader->document, "markRows", NULL,
                              pager->deadline, NULL));
    return pointer_click(&action, NULL, (Click){.button = "left", .clicks = 1, .repeat = 1}, error);
}

static Turn await_rows(Pager *pager, guint serial)
{
    Page *page = pager->call->page;
    Deadline patience = deadline_within(pager->deadline, NEXT_PAGE_MS);
    pager->in_place = false;
    for (Document *document; (document = document_find(page, serial));
         await_change(pager, document)) {
        json_auto_t *effect =
            document_call(page, document, "sinceMark", NULL, pager->deadline, NULL);
        const char *word = json_string_value(effect) ?: "replaced";
        pager->in_place = effect != NULL;
        if (!g_str_equal(word, "same"))
            return g_str_equal(word, "grew") ? TURN_GREW : TURN_REPLACED;
        if (!deadline_left_ms(patience)) {
            pager->doubt = g_strdup("the next control brought no new rows");
            return TURN_NONE;
        }
    }
    pager->in_place = false;
    return TURN_REPLACED;
}

Turn paging_turn(Pager *pager, int count, GError **error)
{
    Call *call = pager->call;
    json_auto_t *found = look_patiently(pager, count, error);
    if (!found)
        return TURN_NONE;
    const json_t *fact = json_object_get(found, "fact");
    bool sure = json_get_bool(found, "sure", false);
    if (!offers_more(found) || (count == pager->total && (!sure || pager->ranged))) {
        pager->saw_end = fact || json_get_bool(found, "ended", false);
        pager->end = fact ? "the last page's control is spent"
                     : json_get_bool(found, "ended", false)
                         ? "the pager shows this to be its last page"
                         : pager->reader->end ?: "nothing nearby could bring more";
        return TURN_NONE;
    }
    guint serial = pager->reader->document->serial;
    if (json_member_is(call->args, "next", "none") || !sure || call->settings->read_only) {
        GString *why = g_string_new(NULL);
        describe_with_ref(fact, serial, call->page->refs, why);
        g_string_append(why, call->settings->read_only
                                 ? " may bring more, but readOnly presses nothing"
                                 : " may bring more; give it as next to follow it");
        pager->doubt = g_string_free(why, FALSE);
        return TURN_NONE;
    }
    pager->turns++;
    return press(pager, fact, error) ? await_rows(pager, serial) : TURN_NONE;
}
