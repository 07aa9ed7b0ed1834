#include "harvest/harvest.h"

#include "base/text.h"
#include "dispatch/call.h"
#include "dispatch/job.h"
#include "harvest/columns.h"
#include "harvest/row_file.h"
#include "harvest/verdict.h"
#include "page/extract/row_sets.h"
#include "page/extract/row_state.h"
#include "page/extract/rows.h"
#include "page/network/network.h"
#include "page/view/describe.h"
#include "page/view/unreadable.h"
#include "policy/url.h"
#include "store/path.h"

enum {
    DEFAULT_ROWS = 100000,
    MOST_ROWS = 1000000,
    SAMPLE_ROWS = 3,
    SAMPLE_TOKENS = 130,
    COLUMNS_SHOWN = 40,
    OTHERS_SHOWN = 3,
    CLOSING_TOKENS = 100, /* for the lines that follow the rows */
    REPORTING_MS = 10000, /* kept back from the call's time, so that it ends with an answer */
};

typedef struct {
    Call *call;
    Deadline deadline;
    RowReader reader;
    Pager pager;
    Resume resume;
    Repeats repeats;
    Columns columns;
    RowFile *file;   /* NULL when the rows are for a script */
    json_t *kept;    /* a script's rows; else those that may yet fit the reply */
    int room_tokens; /* what more rows may cost in the reply; negative once they do not fit */
    int count, most, pages;
    GHashTable *earlier; /* digests of the pages that were read */
    GChecksum *digest;   /* of this page's rows */
    GPtrArray *held;     /* its first rows, until it is known not to be an earlier page */
    bool repeated;
    char *unfinished; /* why it stopped early, or NULL */
} Harvest;

static void harvest_clear(Harvest *harvest)
{
    rows_end(&harvest->reader);
    columns_clear(&harvest->columns);
    g_clear_pointer(&harvest->file, row_file_free);
    json_decref(harvest->kept);
    paging_clear(&harvest->pager);
    resume_clear(&harvest->resume);
    repeats_clear(&harvest->repeats);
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

/* How much of a row is shown. */
typedef struct {
    size_t columns;
    glong chars; /* of each value */
} Cut;

static const Cut CUT_SAMPLE = {COLUMNS_SHOWN, 60}, CUT_NOTHING = {G_MAXSIZE, G_MAXLONG};

static void append_values(GString *out, const json_t *values, Cut cut)
{
    for (size_t i = 0; i < MIN(json_array_size(values), cut.columns); i++)
        text_quote_cut(g_string_append(out, i ? "," : ""),
                       json_string_value(json_array_get(values, i)), cut.chars);
    if (json_array_size(values) > cut.columns)
        g_string_append_printf(out, " and %zu more", json_array_size(values) - cut.columns);
}

static void widen(const Harvest *harvest, json_t *values)
{
    while (json_array_size(values) < json_array_size(harvest->columns.names))
        json_array_append_new(values, json_string(""));
}

static void keep_row(Harvest *harvest, json_t *values)
{
    if (harvest->file && harvest->room_tokens >= 0) {
        g_autoptr(GString) line = g_string_new(NULL);
        append_values(line, values, CUT_NOTHING);
        harvest->room_tokens -= text_tokens(line->str);
    }
    if (harvest->room_tokens >= 0 || json_array_size(harvest->kept) < SAMPLE_ROWS)
        json_array_append(harvest->kept, values);
}

static bool write_row(Harvest *harvest, json_t *values, GError **error)
{
    RowStanding standing = resume_place(&harvest->resume, values);
    if (standing == ROW_DIVERGES)
        return stop(
            harvest,
            g_strdup("the rows no longer follow those of the file; harvest into a new one"));
    if (standing == ROW_IS_KEPT)
        return true;
    if (harvest->count >= harvest->most)
        return stop(harvest, g_strdup("maxRows was reached"));
    harvest->count++;
    widen(harvest, values);
    keep_row(harvest, values);
    job_tell_progress(harvest->call, "%d rows", harvest->count);
    return !harvest->file || row_file_add(harvest->file, harvest->columns.names, values, error);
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
    if (values)
        repeats_note(&harvest->repeats, values, harvest->reader.batches);
    if (!values || !harvest->digest)
        return values && write_row(harvest, values, error);
    g_autofree char *text = json_to_text(cells);
    g_checksum_update(harvest->digest, (const guchar *)text, -1);
    g_ptr_array_add(harvest->held, json_incref(values));
    return harvest->held->len < HELD_ROWS || release_held(harvest, error);
}

/* The sets that the call may mean. One that is still being drawn is waited for, and a later page's
 * for as long as it may be being fetched. */
static json_t *find_sets(Harvest *harvest, bool by_ref, GError **error)
{
    Call *call = harvest->call;
    TargetQuery query = target_query_to_look(call->args);
    query.ref = by_ref ? query.ref : NULL;
    Deadline patience = deadline_within(harvest->deadline, call->settings->action_timeout_ms);
    g_autoptr(Target) within = NULL;
    if (target_is_given(query) &&
        !(within = target_resolve(call->page, query, patience, harvest->deadline, error)))
        return NULL;
    for (Deadline slow = deadline_within(harvest->deadline, SLOW_ROWS_MS);;) {
        if (harvest->pages && !network_await_calls(call->page, 0, deadline_in(0, NULL)))
            patience = deadline_within(slow, call->settings->action_timeout_ms);
        json_auto_t *sets =
            row_sets_find(call->page, within, json_get_string(harvest->reader.set, "shape"),
                          harvest->deadline, error);
        if (!sets || json_array_size(sets) || (harvest->reader.set && !deadline_left_ms(patience)))
            return g_steal_pointer(&sets);
        if (!deadline_left_ms(patience))
            break;
        json_decref(document_call_main(call->page, NULL, "nextChange",
                                       json_pack("{s:i}", "waitMs", 200), harvest->deadline, NULL));
    }
    const char *note = unreadable_note(call->page, NULL, json_object(), harvest->deadline);
    error_set(error, E_ELEMENT_NOT_FOUND,
              "no table, grid or list of like items is there; give the ref or selector of what "
              "holds the rows, or use mode markdown%s%s",
              note ? " " : "", note ?: "");
    return NULL;
}

static bool begin_set(Harvest *harvest, json_t *set, GError **error)
{
    g_autofree char *url = page_url(harvest->call->page);
    g_free(harvest->columns.origin);
    /* A frame's origin is not known here, so there every secret counts. */
    const Document *document = document_find(harvest->call->page, json_get_int(set, "document", 0));
    harvest->columns.origin = document && !document->parent ? url_origin(url) : NULL;
    return rows_begin(&harvest->reader, set, harvest->deadline, error);
}

/* Begins the best set that the call may mean, or the one like the last page's, and returns all of
 * them. One that had yet to load is looked for again, since its rows may have come in another. */
static json_t *begin_page(Harvest *harvest, GError **error)
{
    RowReader *reader = &harvest->reader;
    for (bool has_waited = false;; has_waited = true) {
        reader->document = NULL;
        if (!harvest->pages)
            g_clear_pointer(&reader->set, json_decref);
        json_auto_t *sets = find_sets(harvest, !harvest->pages, error);
        if (sets && !json_array_size(sets))
            stop(harvest, g_strdup("the next page does not have this table"));
        g_auto(RowState) state = {0};
        if (!json_array_size(sets) || !begin_set(harvest, json_array_get(sets, 0), error) ||
            !row_state_read(reader->page, reader->document, &state, harvest->deadline, error))
            return NULL;
        if (has_waited || (state.has_rows && !state.loading)) {
            if (harvest->pages++ && !state.has_rows)
                harvest->pager.flaw = "one of the pages had no rows";
            harvest->digest = g_checksum_new(G_CHECKSUM_SHA256);
            return g_steal_pointer(&sets);
        }
        if (!row_state_await(reader->page, reader->document, &state, harvest->deadline, error))
            return NULL;
    }
}

static bool turn_page(Harvest *harvest, bool *from_top, GError **error)
{
    job_let_others_look(harvest->call);
    Turn turn =
        paging_turn(&harvest->pager, harvest->count - resume_rows_ahead(&harvest->resume), error);
    *from_top = turn == TURN_REPLACED;
    json_auto_t *sets = turn == TURN_REPLACED ? begin_page(harvest, error) : NULL;
    return turn == TURN_GREW || sets;
}

static Evidence evidence_of(const Harvest *harvest)
{
    return (Evidence){&harvest->reader,  &harvest->pager, &harvest->resume,
                      &harvest->repeats, harvest->count,  harvest->repeated};
}

static void collect(Harvest *harvest, GError **failure)
{
    RowReader *reader = &harvest->reader;
    for (bool from_top = true, more = true; more;) {
        more = rows_sweep(reader, from_top, harvest->deadline, failure);
        more = release_held(harvest, *failure ? NULL : failure) && more && !reader->doubt &&
               (!harvest->file || row_file_flush(harvest->file, harvest->columns.names, failure)) &&
               turn_page(harvest, &from_top, failure);
    }
    if (error_code(*failure) == E_TIMEOUT && !deadline_left_ms(harvest->deadline)) {
        g_clear_error(failure);
        stop(harvest, g_strdup("the time limit was reached"));
    }
    Evidence seen = evidence_of(harvest);
    if (!*failure && !harvest->unfinished)
        harvest->unfinished = verdict_find_doubt(&seen);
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
            others, json_pack("{s:o,s:s,s:i}", "ref", json_format("e%u", binding.ref), "title",
                              json_get_text(set, "title"), "rows", json_get_int(set, "count", 0)));
        binding_clear(&binding);
    }
}

/* Appends the columns and every row, unless that would pass the budget. A resumed harvest has not
 * kept the rows that its file had. */
static bool append_all_rows(Harvest *harvest, int max_tokens)
{
    GString *out = harvest->call->text;
    if ((int)json_array_size(harvest->kept) < harvest->count)
        return false;
    size_t start = out->len, i;
    json_t *values;
    append_values(out, harvest->columns.names, CUT_NOTHING);
    json_array_foreach (harvest->kept, i, values) {
        widen(harvest, values);
        append_values(g_string_append_c(out, '\n'), values, CUT_NOTHING);
    }
    if (text_tokens(out->str) > max_tokens - CLOSING_TOKENS) {
        g_string_truncate(out, start);
        return false;
    }
    if (harvest->count > 1)
        g_string_append_printf(out, "\n(all %d saved rows are shown)", harvest->count);
    json_object_set(harvest->call->value, "rows", harvest->kept);
    return true;
}

static void append_sample(const Harvest *harvest, const json_t *sample)
{
    GString *out = harvest->call->text;
    append_values(out, harvest->columns.names, CUT_SAMPLE);
    size_t start = out->len, shown = 0;
    for (; shown < json_array_size(sample) && text_tokens(out->str + start) < SAMPLE_TOKENS;
         shown++)
        append_values(g_string_append_c(out, '\n'), json_array_get(sample, shown), CUT_SAMPLE);
    g_string_append_printf(out, "\n(%zu of %d rows shown; the file has them all)", shown,
                           harvest->count);
}

static void report(Harvest *harvest, int max_tokens, bool failed)
{
    Call *call = harvest->call;
    Evidence seen = evidence_of(harvest);
    const char *why = failed ? "it was stopped" : harvest->unfinished ?: verdict_proof(&seen);
    bool complete = !failed && !harvest->unfinished;
    g_string_append_printf(call->text, "saved %d rows", harvest->count);
    if (harvest->pages > 1)
        g_string_append_printf(call->text, " of %d pages", harvest->pages - harvest->repeated);
    g_string_append_printf(call->text, " to %s\n%s: %s", row_file_path(harvest->file),
                           complete ? "complete" : "incomplete", why);
    paging_report(&harvest->pager);
    g_string_append(call->text, "\ncolumns: ");
    json_auto_t *sample = json_array();
    for (size_t i = 0; i < MIN(json_array_size(harvest->kept), SAMPLE_ROWS); i++)
        json_array_append(sample, json_array_get(harvest->kept, i));
    if (!append_all_rows(harvest, max_tokens))
        append_sample(harvest, sample);
    if (harvest->columns.hidden) {
        g_string_append_printf(
            call->text,
            "\na stored secret or a token was hidden in %d of the values, the first under ",
            harvest->columns.hidden);
        text_quote_cut(call->text, harvest->columns.first_hidden, 60);
        json_object_set_new(call->value, "hidden", json_integer(harvest->columns.hidden));
    }
    if (!complete && !g_str_has_suffix(row_file_path(harvest->file), ".json") && !strstr(why, "; "))
        g_string_append(call->text, "\nresume, with the same path, goes on in this file");
    json_object_update_new(call->value,
                           json_pack("{s:o,s:i,s:b,s:o,s:i,s:O,s:O}", "path",
                                     json_text(row_file_path(harvest->file)), "count",
                                     harvest->count, "complete", complete, "reason", json_text(why),
                                     "pages", harvest->pages - harvest->repeated, "columns",
                                     harvest->columns.names, "sample", sample));
}

static bool open_file(Harvest *harvest, GError **error)
{
    Call *call = harvest->call;
    g_autofree char *name = call_file_name(call, "rows", "csv");
    if (!json_get_bool(call->args, "resume", false))
        return (harvest->file = row_file_new(call->settings->download_dir, name, error)) != NULL;
    g_autofree char *path = path_resolve_file(call->settings->download_dir, name, error);
    if (!path || !resume_begin(&harvest->resume, path, harvest->columns.names, error) ||
        !paging_find_start(&harvest->pager, error))
        return false;
    harvest->resume.may_be_past = harvest->pager.began_late;
    harvest->count = (int)harvest->resume.digests->len;
    return (harvest->file = row_file_reopen(path, harvest->columns.names, error)) != NULL;
}

/* Returns the sets of rows that the page has, the first of which it has begun. */
static json_t *begin(Harvest *harvest, Call *call, int most_rows, GError **error)
{
    *harvest = (Harvest){
        .call = call,
        .deadline =
            deadline_within(call->deadline, deadline_left_ms(call->deadline) - REPORTING_MS),
        .reader = {call->page, .sink = {take_headers, take_row, harvest}},
        .kept = json_array(),
        .most = json_get_int(call->args, "maxRows", DEFAULT_ROWS),
        .earlier = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .held = g_ptr_array_new_with_free_func((GDestroyNotify)json_decref),
    };
    columns_init(&harvest->columns);
    harvest->pager = (Pager){call, &harvest->reader, harvest->deadline};
    if (harvest->most < 1 || harvest->most > most_rows) {
        error_set(error, E_BAD_ARG, "maxRows must be from 1 to %d", most_rows);
        return NULL;
    }
    json_auto_t *sets = begin_page(harvest, error);
    return sets && paging_name_control(&harvest->pager, error) ? json_incref(sets) : NULL;
}

bool harvest_run(Call *call, int max_tokens, GError **error)
{
    g_auto(Harvest) harvest;
    json_auto_t *sets = begin(&harvest, call, MOST_ROWS, error);
    if (!sets || !open_file(&harvest, error))
        return false;

    int resumed = harvest.count;
    harvest.room_tokens = max_tokens;
    g_autoptr(GError) failure = NULL;
    collect(&harvest, &failure);
    json_decref(columns_place(&harvest.columns, NULL, NULL));
    row_file_finish(harvest.file, harvest.columns.names, failure ? NULL : &failure);
    harvest.count -= (int)row_file_lost(harvest.file);
    size_t added = (size_t)(harvest.count - resumed);
    while (json_array_size(harvest.kept) > added)
        json_array_remove(harvest.kept, added);
    report(&harvest, max_tokens, failure != NULL);
    if (harvest.pages == 1)
        append_others(call, sets);
    return !failure || error_pass(error, g_steal_pointer(&failure));
}

json_t *harvest_collect(Call *call, GError **error)
{
    g_auto(Harvest) harvest;
    g_autoptr(GError) failure = NULL;
    json_auto_t *sets = begin(&harvest, call, DEFAULT_ROWS, &failure);
    if (sets)
        collect(&harvest, &failure);
    if (failure) {
        error_pass(error, g_steal_pointer(&failure));
        return NULL;
    }
    if (harvest.unfinished)
        g_string_append_printf(call->text, "incomplete: rows() read %d rows, and %s", harvest.count,
                               harvest.unfinished);
    paging_report(&harvest.pager);
    json_object_set_new(call->value, "pages", json_integer(harvest.pages));
    json_t *rows = json_array(), *values, *name;
    size_t i, column;
    json_array_foreach (harvest.kept, i, values) {
        json_t *row = json_object();
        json_array_foreach (harvest.columns.names, column, name)
            json_object_set_new(row, json_string_value(name),
                                json_incref(json_array_get(values, column)) ?: json_string(""));
        json_array_append_new(rows, row);
    }
    return rows;
}
