#include "harvest/harvest.h"

#include "base/progress.h"
#include "base/text.h"
#include "dispatch/call.h"
#include "harvest/columns.h"
#include "harvest/row_file.h"
#include "page/extract/rows.h"
#include "page/input/pointer.h"
#include "page/view/describe.h"

enum {
    DEFAULT_ROWS = 100000,
    MOST_ROWS = 1000000,
    SAMPLE_ROWS = 3,
    SAMPLE_TOKENS = 130,
    COLUMNS_SHOWN = 40,
    OTHERS_SHOWN = 3,
    REPORTING_MS = 10000, /* kept back from the call's time, so that it ends with an answer */
};

typedef struct {
    Call *call;
    Deadline deadline;
    RowReader reader;
    Columns columns;
    RowFile *file;
    json_t *sample;
    int count, most, pages;
    char *next_name, *next_role; /* the control that the caller named */
    GHashTable *earlier;         /* digests of the pages that were read */
    GChecksum *digest;           /* of this page's rows */
    GPtrArray *held;             /* its first rows, until it is known not to be an earlier page */
    bool repeated;
    bool by_numbers;  /* the control that the caller named is a page's number */
    char *unfinished; /* why it stopped early, or NULL */
} Harvest;

static void harvest_clear(Harvest *harvest)
{
    rows_end(&harvest->reader);
    columns_clear(&harvest->columns);
    g_clear_pointer(&harvest->file, row_file_free);
    json_decref(harvest->sample);
    g_free(harvest->next_name);
    g_free(harvest->next_role);
    g_hash_table_unref(harvest->earlier);
    g_checksum_free(harvest->digest);
    g_ptr_array_unref(harvest->held);
    g_free(harvest->unfinished);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Harvest, harvest_clear)

bool harvest_is_asked(const json_t *args)
{
    return json_member_is(args, "mode", "rows");
}

/* Takes `why`. Always false, with no error. */
static bool stop(Harvest *harvest, char *why)
{
    g_free(harvest->unfinished);
    harvest->unfinished = why;
    return false;
}

static bool take_headers(const json_t *rows, void *data, G_GNUC_UNUSED GError **error)
{
    columns_note_headers(&((Harvest *)data)->columns, rows);
    return true;
}

static bool write_row(Harvest *harvest, json_t *values, GError **error)
{
    if (harvest->count == harvest->most)
        return stop(harvest, g_strdup("maxRows was reached"));
    if (harvest->count++ < SAMPLE_ROWS)
        json_array_append(harvest->sample, values);
    progress_tell("%d rows", harvest->count);
    return row_file_add(harvest->file, harvest->columns.names, values, error);
}

/* A pager may go round from its last page to its first. */
static bool release_held(Harvest *harvest, GError **error)
{
    g_autoptr(GPtrArray) held = g_steal_pointer(&harvest->held);
    harvest->held = g_ptr_array_new_with_free_func((GDestroyNotify)json_decref);
    g_autoptr(GChecksum) digest = g_steal_pointer(&harvest->digest);
    harvest->repeated =
        digest && held->len &&
        !g_hash_table_add(harvest->earlier, g_strdup(g_checksum_get_string(digest)));
    for (guint i = 0; i < held->len && !harvest->repeated; i++)
        if (!write_row(harvest, held->pdata[i], error))
            return false;
    return !harvest->repeated;
}

static bool take_row(const json_t *cells, void *data, GError **error)
{
    enum { HELD_ROWS = 25 };
    Harvest *harvest = data;
    if (!json_array_size(cells))
        return true;
    json_auto_t *values = columns_place(&harvest->columns, cells, error);
    if (!values || !harvest->digest)
        return values && write_row(harvest, values, error);
    g_autofree char *text = json_to_text(cells);
    g_checksum_update(harvest->digest, (const guchar *)text, -1);
    g_ptr_array_add(harvest->held, json_incref(values));
    return harvest->held->len < HELD_ROWS || release_held(harvest, error);
}

/* The sets that the call may mean. One that is still being drawn is waited for. */
static json_t *find_sets(Harvest *harvest, bool by_ref, GError **error)
{
    Call *call = harvest->call;
    TargetQuery query = target_query(call->args);
    query.ref = by_ref ? query.ref : NULL;
    Deadline patience = deadline_within(harvest->deadline, call->settings->action_timeout_ms);
    g_autoptr(Target) within = NULL;
    if (target_is_given(query) &&
        !(within = target_resolve(call->page, query, patience, harvest->deadline, error)))
        return NULL;
    for (;;) {
        json_auto_t *sets = rows_find(call->page, within, harvest->deadline, error);
        if (!sets || json_array_size(sets))
            return g_steal_pointer(&sets);
        if (!deadline_left_ms(patience))
            break;
        json_decref(document_call_main(call->page, NULL, "nextChange",
                                       json_pack("{s:i}", "waitMs", 200), harvest->deadline, NULL));
    }
    error_set(error, E_ELEMENT_NOT_FOUND,
              "no table, grid or list of like items is there; give the ref or selector of what "
              "holds the rows, or use mode markdown");
    return NULL;
}

static bool begin_page(Harvest *harvest, json_t *set, GError **error)
{
    harvest->pages++;
    harvest->digest = g_checksum_new(G_CHECKSUM_SHA256);
    return rows_begin(&harvest->reader, set, harvest->deadline, error);
}

static bool begin_next_page(Harvest *harvest, GError **error)
{
    harvest->reader.document = NULL;
    json_auto_t *sets = find_sets(harvest, false, error);
    size_t i;
    json_t *set;
    json_array_foreach (sets, i, set)
        if (json_equal(json_object_get(set, "shape"),
                       json_object_get(harvest->reader.set, "shape")))
            return begin_page(harvest, set, error);
    return sets && stop(harvest, g_strdup("the next page does not have this table"));
}

/* The probe's {fact, sure, spent} for the control that brings more; JSON null when there is none.
 */
static json_t *find_next(Harvest *harvest, Document **document, GError **error)
{
    Page *page = harvest->call->page;
    json_t *request = json_pack("{s:i,s:b}", "id", json_get_int(harvest->reader.set, "id", 0),
                                "byNumbers", harvest->by_numbers);
    *document = harvest->reader.document;
    if (harvest->next_name) {
        GError *cause = NULL;
        g_autoptr(Target) named = target_resolve(
            page, (TargetQuery){.name = harvest->next_name, .role = harvest->next_role},
            deadline_within(harvest->deadline, 0), harvest->deadline, &cause);
        if (named) {
            *document = named->document;
            json_object_set_new(request, "control", json_integer(named->binding.id));
        } else if (error_code(cause) != E_ELEMENT_NOT_FOUND) {
            json_decref(request);
            error_pass(error, cause);
            return NULL;
        }
        /* Where the named one has gone, another that looks like a pager's still counts. */
        g_clear_error(&cause);
    }
    return document_call(page, *document, "findPager", request, harvest->deadline, error);
}

/* A click like any other, so it is put to the user where a click would be. */
static bool press_next(Harvest *harvest, Document *document, const json_t *fact, GError **error)
{
    g_auto(Action) action = {0};
    json_auto_t *unused = json_object();
    action_init(&action, harvest->call->page, unused, harvest->deadline);
    action.target = target_from_fact(action.page, document, fact);
    json_decref(document_call(action.page, harvest->reader.document, "markRows", NULL,
                              harvest->deadline, NULL));
    return pointer_click(&action, NULL, (Click){"left", 1, 1}, error);
}

/* Whether there is more to sweep. Rows that come late are waited for. */
static bool follow_next(Harvest *harvest, guint serial, bool *from_top, GError **error)
{
    enum { NEXT_PAGE_MS = 5000 };
    Page *page = harvest->call->page;
    Deadline patience = deadline_within(harvest->deadline, NEXT_PAGE_MS);
    for (Document *document; (document = document_find(page, serial));) {
        json_auto_t *effect =
            document_call(page, document, "sinceMark", NULL, harvest->deadline, NULL);
        const char *word = json_string_value(effect) ?: "replaced";
        if (g_str_equal(word, "replaced"))
            break;
        if (g_str_equal(word, "grew")) {
            *from_top = false;
            return true;
        }
        if (!deadline_left_ms(patience))
            return stop(harvest, g_strdup("the next control brought no new rows"));
        json_decref(document_call(page, document, "nextChange", json_pack("{s:i}", "waitMs", 200),
                                  harvest->deadline, NULL));
    }
    *from_top = true;
    return begin_next_page(harvest, error);
}

static bool turn_page(Harvest *harvest, bool *from_top, GError **error)
{
    Call *call = harvest->call;
    Document *document;
    json_auto_t *next = find_next(harvest, &document, error);
    if (!json_is_object(next) || json_get_bool(next, "spent", false))
        return false;
    const json_t *fact = json_object_get(next, "fact");
    bool declined = json_member_is(call->args, "next", "none"),
         sure = json_get_bool(next, "sure", false);
    if (declined || !sure || call->settings->read_only) {
        GString *why = g_string_new(NULL);
        describe_with_ref(fact, document->serial, call->page->refs, why);
        g_string_append(why, call->settings->read_only
                                 ? " may bring more, but readOnly presses nothing"
                                 : " may bring more; give it as next to follow it");
        return stop(harvest, g_string_free(why, FALSE));
    }
    guint serial = harvest->reader.document->serial;
    return press_next(harvest, document, fact, error) &&
           follow_next(harvest, serial, from_top, error);
}

/* A ref dies with its page, so the control is known by its name from here on. */
static bool name_next(Harvest *harvest, GError **error)
{
    const char *next = json_get_text(harvest->call->args, "next");
    if (!*next || g_str_equal(next, "none"))
        return true;
    TargetQuery query = ref_parse(next) ? (TargetQuery){.ref = next} : (TargetQuery){.name = next};
    g_autoptr(Target) control = target_resolve(
        harvest->call->page, query,
        deadline_within(harvest->deadline, harvest->call->settings->action_timeout_ms),
        harvest->deadline, error);
    if (!control)
        return false;
    if (query.ref && !*control->binding.name)
        return error_set(error, E_BAD_ARG,
                         "%s has no name to be found by on the next page; give next as the hint "
                         "that the view shows",
                         control->label);
    harvest->by_numbers = g_regex_match_simple("^\\d+$", query.name ?: control->binding.name, 0, 0);
    if (harvest->by_numbers)
        return true;
    harvest->next_name = g_strdup(query.name ?: control->binding.name);
    harvest->next_role =
        role_is_control(control->binding.role) ? g_strdup(control->binding.role) : NULL;
    return true;
}

static void collect(Harvest *harvest, GError **failure)
{
    RowReader *reader = &harvest->reader;
    for (bool from_top = true, more = true; more;) {
        more = rows_sweep(reader, from_top, harvest->deadline, failure);
        more = release_held(harvest, *failure ? NULL : failure) && more && !reader->doubt &&
               row_file_flush(harvest->file, harvest->columns.names, failure) &&
               turn_page(harvest, &from_top, failure);
    }
    if (error_code(*failure) == E_TIMEOUT && !deadline_left_ms(harvest->deadline)) {
        g_clear_error(failure);
        stop(harvest, g_strdup("the time limit was reached"));
    }
    if (*failure || harvest->unfinished)
        return;
    if (reader->doubt)
        stop(harvest, g_strdup(reader->doubt));
    else if (reader->missed)
        stop(harvest, g_strdup_printf("%d rows were never drawn", reader->missed));
    else if (harvest->count < reader->total)
        stop(harvest,
             g_strdup_printf("the page says that there are %d, and brings no more", reader->total));
    else if (harvest->repeated && harvest->count != reader->total)
        stop(harvest,
             g_strdup("the next control led back to rows that were read, which may be the end"));
}

static void append_values(GString *out, const json_t *values, size_t most)
{
    for (size_t i = 0; i < MIN(json_array_size(values), most); i++)
        text_quote_cut(g_string_append(out, i ? "," : ""),
                       json_string_value(json_array_get(values, i)), 60);
    if (json_array_size(values) > most)
        g_string_append_printf(out, " and %zu more", json_array_size(values) - most);
}

static void append_others(Call *call, const json_t *sets)
{
    json_t *others = json_array();
    json_object_set_new(call->value, "others", others);
    for (size_t i = 1; i < MIN(json_array_size(sets), OTHERS_SHOWN + 1); i++) {
        const json_t *set = json_array_get(sets, i);
        Binding binding =
            describe_binding(json_object_get(set, "fact"), json_get_int(set, "document", 0));
        ref_assign(call->page->refs, &binding);
        g_string_append_printf(call->text, "\nalso here: e%u %s of %d rows ", binding.ref,
                               json_get_string(set, "tag") ? "list" : "table",
                               json_get_int(set, "count", 0));
        text_quote_cut(call->text, json_get_text(set, "title"), 40);
        json_array_append_new(
            others, json_pack("{s:o,s:s,s:i}", "ref", json_sprintf("e%u", binding.ref), "title",
                              json_get_text(set, "title"), "rows", json_get_int(set, "count", 0)));
        binding_clear(&binding);
    }
}

static void report(Harvest *harvest, bool failed)
{
    Call *call = harvest->call;
    const char *why = failed ? "it was stopped" : harvest->unfinished ?: harvest->reader.total == harvest->count ? "that is the number that the page states" : "the end was reached";
    bool complete = !failed && !harvest->unfinished;
    g_string_append_printf(call->text, "saved %d rows", harvest->count);
    if (harvest->pages > 1)
        g_string_append_printf(call->text, " of %d pages", harvest->pages - harvest->repeated);
    g_string_append_printf(call->text, " to %s\n%s: %s\ncolumns: ", row_file_path(harvest->file),
                           complete ? "complete" : "incomplete", why);
    append_values(call->text, harvest->columns.names, COLUMNS_SHOWN);
    size_t start = call->text->len;
    for (size_t i = 0; i < json_array_size(harvest->sample) &&
                       text_tokens(call->text->str + start) < SAMPLE_TOKENS;
         i++)
        append_values(g_string_append_c(call->text, '\n'), json_array_get(harvest->sample, i),
                      COLUMNS_SHOWN);
    json_object_update_new(call->value,
                           json_pack("{s:o,s:i,s:b,s:o,s:i,s:O,s:O}", "path",
                                     json_text(row_file_path(harvest->file)), "count",
                                     harvest->count, "complete", complete, "reason", json_text(why),
                                     "pages", harvest->pages - harvest->repeated, "columns",
                                     harvest->columns.names, "sample", harvest->sample));
}

bool harvest_run(Call *call, GError **error)
{
    g_auto(Harvest) harvest = {
        .call = call,
        .deadline =
            deadline_within(call->deadline, deadline_left_ms(call->deadline) - REPORTING_MS),
        .reader = {call->page, .sink = {take_headers, take_row, &harvest}},
        .sample = json_array(),
        .most = json_get_int(call->args, "maxRows", DEFAULT_ROWS),
        .earlier = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .held = g_ptr_array_new_with_free_func((GDestroyNotify)json_decref),
    };
    columns_init(&harvest.columns);
    if (harvest.most < 1 || harvest.most > MOST_ROWS)
        return error_set(error, E_BAD_ARG, "maxRows must be from 1 to %d", MOST_ROWS);
    json_auto_t *sets = find_sets(&harvest, true, error);
    g_autofree char *name = call_file_name(call, "rows", "csv");
    if (!sets || !name_next(&harvest, error) ||
        !begin_page(&harvest, json_array_get(sets, 0), error) ||
        !(harvest.file = row_file_new(call->settings->download_dir, name, error)))
        return false;

    g_autoptr(GError) failure = NULL;
    collect(&harvest, &failure);
    json_decref(columns_place(&harvest.columns, NULL, NULL));
    row_file_flush(harvest.file, harvest.columns.names, failure ? NULL : &failure);
    report(&harvest, failure != NULL);
    if (harvest.pages == 1)
        append_others(call, sets);
    return !failure || error_pass(error, g_steal_pointer(&failure));
}
