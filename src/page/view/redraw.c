#include "page/view/redraw.h"

#include "base/text.h"
#include "page/document.h"
#include "page/view/record_pairs.h"
#include "page/view/subjects.h"

/* So many records that have stayed show that a list is still the same list. */
enum { FEWEST_OF_A_LIST = 3 };

typedef struct {
    View *view;
    GHashTable *nodes; /* node_key -> Binding */
    GPtrArray *records;
    Subjects *subjects;
} Side;

typedef struct {
    Side old, new;
    GArray *moves; /* of RefMove */
} Redraw;

/* An element outside any record, and where it stands. */
typedef struct {
    Binding *binding; /* NULL when several have one key */
    guint line;
} Loose;

static gpointer node_key(const Binding *binding)
{
    return GSIZE_TO_POINTER((gsize)binding->document << 32 | (guint)binding->id);
}

static Line *line_at(const Side *side, guint index)
{
    return side->view->lines->pdata[index];
}

static Side side_of(View *view)
{
    Side side = {view, g_hash_table_new(NULL, NULL), record_pairs_list(view)};
    for (guint i = 0; i < view->lines->len; i++) {
        GArray *bindings = line_at(&side, i)->bindings;
        for (guint j = 0; j < bindings->len; j++) {
            Binding *at = &g_array_index(bindings, Binding, j);
            g_hash_table_insert(side.nodes, node_key(at), at);
        }
    }
    return side;
}

static void side_clear(Side *side)
{
    g_hash_table_unref(side->nodes);
    g_ptr_array_unref(side->records);
    g_clear_pointer(&side->subjects, subjects_free);
}

static void add_move(Redraw *redraw, const Binding *from, const Binding *to)
{
    RefMove move = {from, to};
    g_array_append_val(redraw->moves, move);
}

static bool is_like(const Binding *a, const Binding *b)
{
    return binding_is_record(a) == binding_is_record(b) && a->by_text == b->by_text &&
           g_str_equal(a->role, b->role) && (binding_is_record(a) || g_str_equal(a->name, b->name));
}

/* Of like controls in a record, as unnamed icons are, each is known by its place among them. */
static const Binding *counterpart_in(const Listed *was, guint index)
{
    const Binding *own = was->bindings->pdata[index], *found = NULL;
    const GPtrArray *others = was->partner->bindings;
    guint place = 0, olds = 0, news = 0;
    for (guint i = 0; i < was->bindings->len; i++) {
        olds += is_like(own, was->bindings->pdata[i]);
        place += i < index && is_like(own, was->bindings->pdata[i]);
    }
    for (guint i = 0; i < others->len; i++) {
        const Binding *other = others->pdata[i];
        if (other->id == own->id && other->by_text == own->by_text)
            return is_like(own, other) ? other : NULL;
        if (is_like(own, other) && news++ == place)
            found = other;
    }
    return olds == news ? found : NULL;
}

static void follow_records(Redraw *redraw)
{
    const GPtrArray *records = redraw->old.records;
    record_pairs_match(redraw->old.records, redraw->new.records);
    g_autofree guint *stayed = g_new0(guint, redraw->old.view->panes->len);
    for (guint i = 0; i < records->len; i++)
        stayed[((Listed *)records->pdata[i])->pane] +=
            ((Listed *)records->pdata[i])->partner != NULL;
    for (guint i = 0; i < records->len; i++) {
        const Listed *was = records->pdata[i], *now = was->partner;
        /* Two invoices may have a line that reads the same. */
        SubjectChange change =
            now && now->record->id != was->record->id
                ? subjects_compare(redraw->old.subjects, was->pane, redraw->new.subjects, now->pane)
                : SUBJECT_KEPT;
        bool follows = now && change != SUBJECT_RETITLED &&
                       (change == SUBJECT_KEPT || stayed[was->pane] >= FEWEST_OF_A_LIST);
        for (guint j = 0; j < was->bindings->len; j++) {
            const Binding *from = was->bindings->pdata[j];
            const Binding *to = follows ? counterpart_in(was, j) : NULL;
            const Binding *node = g_hash_table_lookup(redraw->new.nodes, node_key(from));
            if (to ? to->id != from->id || !binding_holds(from, to)
                   : node && (was->displaced ||
                              !record_only_grew(from->record.words, node->record.words)))
                add_move(redraw, from, to);
        }
    }
}

static void add_loose(GHashTable *index, char *key, Binding *binding, guint line)
{
    Loose loose = {g_hash_table_contains(index, key) ? NULL : binding, line};
    g_hash_table_insert(index, key, g_memdup2(&loose, sizeof loose));
}

/* The elements outside records, by role and name or hint; `placed` adds the texts around each. */
static GHashTable *index_loose(const Side *side, bool placed)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0; i < side->view->lines->len; i++) {
        const Line *line = line_at(side, i);
        const char *words = line->text;
        for (guint j = 0; j < line->bindings->len; j++) {
            Binding *binding = &g_array_index(line->bindings, Binding, j);
            words = strchr(words, MARK_REF) + 1;
            int length = (int)strcspn(words, (const char[]){MARK_REF, MARK_VALUE, '\0'});
            const Line *home = line->aside ?: line->parent;
            if (!binding->record.words)
                add_loose(index,
                          g_strdup_printf("%u %s\n%.*s\n%s\n%s\n%s", binding->document,
                                          binding->name, length, words,
                                          placed && home && home->bindings->len
                                              ? g_array_index(home->bindings, Binding, 0).role
                                              : "",
                                          placed ? subjects_text_beside(side->subjects, i, -1) : "",
                                          placed ? subjects_text_beside(side->subjects, i, 1) : ""),
                          binding, i);
        }
    }
    return index;
}

static bool keeps_subject(const Redraw *redraw, const Loose *was, const Loose *now)
{
    const Subjects *lost = redraw->old.subjects, *gained = redraw->new.subjects;
    const Line *old = line_at(&redraw->old, was->line), *new = line_at(&redraw->new, now->line);
    if (g_array_index(redraw->old.view->panes, Pane, old->pane).over !=
        g_array_index(redraw->new.view->panes, Pane, new->pane).over)
        return false;
    /* A field's label says what it is for, where a button acts on whatever is named beside it. */
    bool acts = text_has_word("button link clickable menuitem", was->binding->role);
    return subjects_compare(lost, old->pane, gained, new->pane) == SUBJECT_KEPT &&
           !(acts && subjects_changed_beside(lost, was->line, gained, now->line));
}

static void follow_loose(Redraw *redraw)
{
    g_autoptr(GHashTable) paired = g_hash_table_new(NULL, NULL);
    for (int placed = 0; placed < 2; placed++) {
        g_autoptr(GHashTable) olds = index_loose(&redraw->old, placed),
                              news = index_loose(&redraw->new, placed);
        GHashTableIter each;
        g_hash_table_iter_init(&each, olds);
        const char *key;
        for (const Loose *was; g_hash_table_iter_next(&each, (void **)&key, (void **)&was);) {
            const Loose *now = g_hash_table_lookup(news, key);
            if (was->binding && now && now->binding &&
                !g_hash_table_contains(redraw->new.nodes, node_key(was->binding)) &&
                !g_hash_table_contains(redraw->old.nodes, node_key(now->binding)) &&
                keeps_subject(redraw, was, now) && g_hash_table_add(paired, was->binding))
                add_move(redraw, was->binding, now->binding);
        }
    }
}

/* A node that has only left the screen keeps its ref, whatever has come that is like it. */
static void drop_needless_moves(Page *page, Redraw *redraw, guint serial, Deadline deadline)
{
    json_auto_t *ids = json_array();
    g_autoptr(GPtrArray) doubtful = g_ptr_array_new();
    for (guint i = 0; i < redraw->moves->len; i++) {
        RefMove *move = &g_array_index(redraw->moves, RefMove, i);
        if (move->from->document == serial &&
            !g_hash_table_contains(redraw->new.nodes, node_key(move->from))) {
            json_array_append_new(ids, json_integer(move->from->id));
            g_ptr_array_add(doubtful, move);
        }
    }
    Document *document = doubtful->len ? document_find(page, serial) : NULL;
    json_auto_t *shown =
        document ? document_call(page, document, "areShown", json_pack("{s:O}", "ids", ids),
                                 deadline_within(deadline, FRAME_TIMEOUT_MS), NULL)
                 : NULL;
    for (guint i = 0; i < doubtful->len; i++)
        if (!json_is_false(json_array_get(shown, i)))
            ((RefMove *)doubtful->pdata[i])->from = NULL;
    for (guint i = redraw->moves->len; i-- > 0;)
        if (!g_array_index(redraw->moves, RefMove, i).from)
            g_array_remove_index_fast(redraw->moves, i);
}

/* Gives the old view the new nodes. An element whose node is another's now is left with none. */
static void renumber(Redraw *redraw)
{
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    View *view = redraw->old.view;
    for (guint i = 0; i < redraw->moves->len; i++) {
        RefMove move = g_array_index(redraw->moves, RefMove, i);
        Binding *binding = (Binding *)move.from;
        if (!move.to) {
            binding->id = -ABS(binding->id);
            continue;
        }
        g_hash_table_insert(ids, node_key(binding), GINT_TO_POINTER(move.to->id));
        guint ref = binding->ref;
        binding_clear(binding);
        binding_copy(binding, move.to);
        binding->ref = ref;
    }
    for (guint i = 0; i < view->lines->len; i++) {
        Line *line = view->lines->pdata[i];
        Binding node = {line->document, line->id};
        line->id = GPOINTER_TO_INT(g_hash_table_lookup(ids, node_key(&node))) ?: line->id;
    }
    json_t *focus = json_object_get(view->facts, "focus");
    Binding node = {json_get_int(view->facts, "focusDocument", 0), json_get_int(focus, "id", 0)};
    int id = GPOINTER_TO_INT(g_hash_table_lookup(ids, node_key(&node)));
    if (id)
        json_object_set_new(focus, "id", json_integer(id));
}

static bool summaries_agree(const View *before, const View *after, const char *key)
{
    return json_equal(json_object_get(json_object_get(before->facts, "summary"), key),
                      json_object_get(json_object_get(after->facts, "summary"), key));
}

void redraw_follow(Page *page, View *before, View *after, Deadline deadline)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(RefMove));
    Redraw redraw = {side_of(before), side_of(after), moves};
    redraw.old.subjects = subjects_missing(before, after);
    redraw.new.subjects = subjects_missing(after, before);
    follow_records(&redraw);
    follow_loose(&redraw);
    g_autoptr(GHashTable) documents = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < before->lines->len; i++) {
        guint serial = line_at(&redraw.old, i)->document;
        if (g_hash_table_add(documents, GUINT_TO_POINTER(serial)))
            drop_needless_moves(page, &redraw, serial, deadline);
    }
    bool scrolled = !summaries_agree(before, after, "scroll");
    if (!summaries_agree(before, after, "url") ||
        (!scrolled &&
         subjects_compare(redraw.old.subjects, 0, redraw.new.subjects, 0) != SUBJECT_KEPT))
        ref_table_turn_screen(page->refs);
    ref_table_move(page->refs, (RefMove *)moves->data, moves->len);
    renumber(&redraw);
    GHashTableIter each;
    g_hash_table_iter_init(&each, redraw.old.nodes);
    for (const Binding *was; !scrolled && g_hash_table_iter_next(&each, NULL, (void **)&was);)
        if (!g_hash_table_contains(redraw.new.nodes, node_key(was)))
            ref_table_note_gone(page->refs, was);
    side_clear(&redraw.old);
    side_clear(&redraw.new);
}
