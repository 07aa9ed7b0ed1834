#include "harvest/paging.h"

#include "base/clock.h"
#include "base/text.h"
#include "browser/guard/guard.h"
#include "browser/guard/tab_writes.h"
#include "page/extract/feed.h"
#include "page/extract/row_state.h"
#include "page/input/pointer.h"
#include "page/network/network.h"
#include "page/view/describe.h"
#include "page/view/search.h"
#include "task/lane_tabs.h"

enum {
    NEXT_PAGE_MS = 8000, /* how long the rows may take to come, with no request open */
    REST_MS = 3000,      /* how long a control may be disabled or gone between two pages */
    PRESSED_SHOWN = 3,
};

void paging_clear(Pager *pager)
{
    if (pager->holds_writes)
        guard_end_reading(lane_tabs_browser(pager->call->lane), page_target_id(pager->call->page));
    captions_clear(&pager->captions);
    g_clear_pointer(&pager->pressed, g_ptr_array_unref);
    g_free(pager->name);
    g_free(pager->role);
    g_free(pager->doubt);
    g_free(pager->followed);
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

/* Whether the last turn, which has brought the rows to `count`, brought fewer than the one before.
 */
static bool is_short(const Pager *pager, int count)
{
    return pager->turns && count > pager->count && count - pager->count < pager->page_size;
}

/* The probe's findPager. Where the named control has gone, another that looks like a pager's still
 * counts. */
static json_t *look(Pager *pager, int count, GError **error)
{
    const RowReader *reader = pager->reader;
    json_auto_t *named = pager->name ? find_named(pager, pager->name, error) : json_null();
    if (!named)
        return NULL;
    bool is_here = json_get_int(named, "document", 0) == (int)reader->document->serial;
    json_t *request = json_pack(
        "{s:i,s:O*,s:O*,s:O*,s:b,s:s*,s:i,s:b}", "id", json_get_int(reader->set, "id", 0), "tag",
        json_object_get(reader->set, "tag"), "across", json_object_get(reader->set, "across"),
        "control", is_here ? json_object_get(named, "id") : NULL, "byNumbers", pager->by_numbers,
        "pressed", pager->followed, "read", count, "hasEnded",
        reader->end || is_short(pager, count));
    json_t *found = document_call(pager->call->page, reader->document, "findPager", request,
                                  pager->deadline, error);
    pager->began_late |= !pager->turns && json_get_bool(found, "earlier", false);
    return found;
}

bool paging_find_start(Pager *pager, GError **error)
{
    json_auto_t *found = look(pager, 0, error);
    return found != NULL;
}

static Caption caption_of(const json_t *found)
{
    return (Caption){json_get_int(found, "from", 0), json_get_int(found, "to", 0),
                     json_get_int(found, "total", 0), json_get_int(found, "page", 0),
                     json_get_int(found, "pages", 0)};
}

static bool offers_more(const json_t *found)
{
    return json_object_get(found, "fact") && !json_get_bool(found, "spent", false);
}

static bool says_last(Caption caption)
{
    return caption.to ? caption.to == caption.total
                      : caption.pages && caption.page >= caption.pages;
}

/* A page that loads in place may disable or hide its control until it is ready for the next press.
 */
static json_t *look_patiently(Pager *pager, int count, GError **error)
{
    for (Deadline patience = deadline_within(pager->deadline, REST_MS);;
         row_state_glance(pager->call->page, pager->reader->document, pager->deadline)) {
        json_t *found = look(pager, count, error);
        Caption caption = caption_of(found);
        bool may_return =
            pager->in_place || (!pager->turns && json_get_bool(found, "spent", false));
        if (!found || offers_more(found) || !may_return || says_last(caption) ||
            (count > 0 && count == (caption.total ?: pager->captions.total)) ||
            json_get_bool(found, "ended", false) || !deadline_left_ms(patience))
            return found;
        json_decref(found);
    }
}

/* Nobody has asked for a control of our own choosing to be pressed, so it may only fetch. */
static bool hold_writes(Pager *pager, GError **error)
{
    Call *call = pager->call;
    if (pager->holds_writes || pager->name || pager->by_numbers)
        return true;
    Browser *browser = lane_tabs_browser(call->lane);
    pager->holds_writes = true;
    guard_keep_reading(browser, lane_name(call->lane), page_target_id(call->page), call->settings);
    return tab_writes_arm(browser, page_target_id(call->page), pager->deadline, error);
}

/* Whether a write has been stopped since then. */
static bool has_held(Pager *pager, gint64 since_us)
{
    Call *call = pager->call;
    g_autoptr(GPtrArray) outcomes =
        tab_writes_outcomes(lane_tabs_browser(call->lane), page_target_id(call->page), NULL);
    for (guint i = 0; i < outcomes->len; i++) {
        const WriteOutcome *write = outcomes->pdata[i];
        if (write->fate == FATE_UNASKED && write->at_us >= since_us)
            return true;
    }
    return false;
}

static void note_press(Pager *pager, const json_t *found, const Target *target)
{
    pager->turns++;
    replace_string(&pager->followed, g_strdup(json_get_text(found, "name")));
    if (!pager->pressed)
        pager->pressed = g_ptr_array_new_with_free_func(g_free);
    /* Its ref dies with its page. */
    const char *label = strchr(target->label, ' ') ? strchr(target->label, ' ') + 1 : target->label;
    if (!g_ptr_array_find_with_equal_func(pager->pressed, label, g_str_equal, NULL))
        g_ptr_array_add(pager->pressed, g_strdup(label));
}

/* What a press has set going. */
typedef struct {
    gint64 at_us, at_ms; /* the second is on the wall clock */
    bool is_open, has_failed, is_held;
} Errand;

static void follow_errand(Pager *pager, Errand *errand)
{
    Page *page = pager->call->page;
    errand->is_open = !network_await_calls(page, errand->at_us, deadline_in(0, NULL));
    errand->is_held = has_held(pager, errand->at_us);
    errand->has_failed =
        !errand->is_held && feed_find_failure(page, errand->at_ms, pager->deadline);
}

static Turn give_up(Pager *pager, const Errand *errand, const RowState *state)
{
    GString *why = g_string_new(
        errand->is_held      ? "the next control tried to write; give it as next if it should"
        : errand->has_failed ? "the request for the next page failed"
        : errand->is_open    ? "the request for the next page got no answer"
        : state->loading     ? "the next page is still loading"
                             : "the next control brought no new rows");
    if (state->notice)
        text_quote_cut(g_string_append(why, ", and the page says "), state->notice, 80);
    pager->doubt = g_string_free(why, FALSE);
    return TURN_NONE;
}

/* The page has turned once its requests have been answered, and records stand where the old did. */
static Turn await_turn(Pager *pager, guint serial, Errand errand)
{
    Page *page = pager->call->page;
    Deadline slow = deadline_within(pager->deadline, SLOW_ROWS_MS),
             patience = deadline_within(slow, NEXT_PAGE_MS);
    g_auto(RowState) state = {0};
    pager->in_place = false;
    for (Document *document; (document = document_find(page, serial));
         row_state_glance(page, document, pager->deadline)) {
        follow_errand(pager, &errand);
        bool is_awaited = rows_are_awaited(page);
        pager->in_place = row_state_read(page, document, &state, pager->deadline, NULL);
        if (!pager->in_place)
            return TURN_REPLACED;
        if (errand.is_open)
            patience = deadline_within(slow, NEXT_PAGE_MS);
        else if (errand.has_failed || errand.is_held || state.empty)
            patience = deadline_within(patience, REST_MS);
        bool is_late = !deadline_left_ms(patience);
        bool has_come =
            state.change != ROWS_SAME && (state.has_rows || !(errand.has_failed || errand.is_held));
        if (has_come && (is_late || !(is_awaited || state.loading))) {
            if (errand.has_failed || is_awaited)
                pager->flaw = "a request for one of the pages did not succeed";
            return state.change == ROWS_GREW ? TURN_GREW : TURN_REPLACED;
        }
        if (is_late)
            return give_up(pager, &errand, &state);
    }
    pager->in_place = false;
    return TURN_REPLACED;
}

/* A click like any other, so it is put to the user where a click would be. */
static Turn press(Pager *pager, const json_t *found, GError **error)
{
    Document *document = pager->reader->document;
    guint serial = document->serial;
    if (!hold_writes(pager, error))
        return TURN_NONE;
    json_auto_t *unused = json_object();
    g_auto(Action) action = {0};
    action_init(&action, pager->call->page, unused, pager->deadline);
    action.follows = true;
    action.target = target_from_fact(action.page, document, json_object_get(found, "fact"));
    json_decref(document_call(action.page, document, "markRows", NULL, pager->deadline, NULL));
    Errand errand = {clock_now_us(), g_get_real_time() / 1000};
    bool clicked =
        pointer_click(&action, NULL, (Click){.button = "left", .clicks = 1, .repeat = 1}, error);
    if (action.input != INPUT_NONE)
        note_press(pager, found, action.target);
    return clicked ? await_turn(pager, serial, errand) : TURN_NONE;
}

/* `facts` are of the controls that may bring more. */
static char *name_controls(Pager *pager, const json_t *facts)
{
    Call *call = pager->call;
    GString *why = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(facts); i++)
        describe_with_ref(json_array_get(facts, i), pager->reader->document->serial,
                          call->page->refs, g_string_append(why, i ? " or " : ""));
    g_string_append(why, call->settings->read_only ? " may bring more, but readOnly presses nothing"
                         : json_array_size(facts) > 1
                             ? " may bring more; give one as next to follow it"
                             : " may bring more; give it as next to follow it");
    return g_string_free(why, FALSE);
}

Turn paging_turn(Pager *pager, int count, GError **error)
{
    Call *call = pager->call;
    json_auto_t *found = look_patiently(pager, count, error);
    if (!found)
        return TURN_NONE;
    Caption caption = caption_of(found);
    captions_note(&pager->captions, caption, count, pager->has_replaced);
    json_t *fact = json_object_get(found, "fact"), *likely = json_object_get(found, "likely");
    bool is_counted = count == pager->captions.total && (!fact || pager->captions.ranged);
    bool is_last = says_last(caption) || json_get_bool(found, "ended", false);
    if (is_counted || says_last(caption) || !(offers_more(found) || json_array_size(likely))) {
        pager->saw_end = fact || is_last;
        pager->end = is_last ? "the pager shows this to be its last page"
                     : fact  ? "the last page's control is spent"
                     : is_short(pager, count) ? "the last page was short, and its control is gone"
                             : pager->reader->end
                                  ?: "scrolling and the wheel bring no more rows, and none is folded or loading";
        if (caption.page < caption.pages)
            pager->doubt = g_strdup_printf("this is page %d of %d, and no control leads on",
                                           caption.page, caption.pages);
        return TURN_NONE;
    }
    if (!fact || json_member_is(call->args, "next", "none") || call->settings->read_only) {
        json_auto_t *facts = fact ? json_pack("[O]", fact) : json_incref(likely);
        pager->doubt = name_controls(pager, facts);
        return TURN_NONE;
    }
    pager->page_size = pager->turns || !pager->began_late ? count - pager->count : 0;
    pager->count = count;
    Turn turn = press(pager, found, error);
    pager->has_replaced = turn == TURN_REPLACED;
    return turn;
}

void paging_report(Pager *pager)
{
    Call *call = pager->call;
    if (!pager->turns)
        return;
    json_t *names = json_array();
    call_new_line(call);
    for (guint i = 0; i < MIN(pager->pressed->len, PRESSED_SHOWN); i++) {
        g_string_append_printf(call->text, "%s%s", i ? ", " : "pressed ",
                               (char *)pager->pressed->pdata[i]);
        json_array_append_new(names, json_text(pager->pressed->pdata[i]));
    }
    g_string_append(call->text, pager->pressed->len > PRESSED_SHOWN ? " and others" : "");
    if (pager->turns > 1)
        g_string_append_printf(call->text, " (%d presses)", pager->turns);
    json_object_set_new(call->value, "pressed", names);
}
