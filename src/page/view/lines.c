#include "page/view/lines.h"

#include "base/text.h"
#include "page/view/hint.h"
#include "page/view/relevance.h"
#include "page/view/row_lines.h"

enum {
    LONGEST_TEXT_LINE = 600, /* bytes; so that any line fits a small budget, and paging can go on */
    MOST_SPANNED = 50,
    FEWEST_LISTED = 3, /* so many of a kind are a list */
};

/* What a fact inherits from those around it. */
typedef struct {
    guint document;
    int block; /* the nearest element with a number */
    Line *parent, *aside;
    guint pane;
    const char *said; /* folded: text that an element's name has already given */
    LineFlags flags;
    int ticker;
    bool in_row;
} Context;

typedef struct {
    GPtrArray *lines, *asides;
    GArray *panes;
    json_t *on_hover;  /* label -> how many records show it under the pointer */
    guint items;       /* how many have been added so far */
    GHashTable *names; /* node -> folded name, of the controls that have labels */
    GString *run;      /* text that is not yet a line */
    Context run_context;
    GArray *cell_starts; /* of guint: where each cell of the row being built begins, or NULL */
    const char *label;   /* of the field on the last line, if it only stands beside that field */
    bool beside_link;    /* the run continues the line of a control */
} Builder;

void line_free(gpointer data)
{
    Line *line = data;
    if (!line)
        return;
    g_free(line->text);
    g_array_unref(line->bindings);
    g_free(line);
}

static Line *add_line(Builder *builder, const Context *context, GString *text, LineFlags flags)
{
    Line *line = g_new0(Line, 1);
    line->text = g_string_free(text, FALSE);
    line->bindings = g_array_new(FALSE, FALSE, sizeof(Binding));
    g_array_set_clear_func(line->bindings, (GDestroyNotify)binding_clear);
    line->document = context->document;
    line->id = context->block;
    line->parent = context->parent;
    line->aside = context->aside;
    line->pane = context->pane;
    line->depth = context->parent ? context->parent->depth + 1 : 0;
    line->ticker = context->ticker;
    line->flags = context->flags | flags;
    g_ptr_array_add(builder->lines, line);
    builder->label = NULL;
    return line;
}

/* For asking whether a name holds a text: markup spaces the two differently. */
static char *tight(const char *text)
{
    char *folded = text_fold(text), *to = folded;
    for (const char *from = folded; *from; from++)
        if (*from != ' ')
            *to++ = *from;
    *to = '\0';
    return folded;
}

static size_t break_at(const char *text)
{
    if (strnlen(text, LONGEST_TEXT_LINE + 1) <= LONGEST_TEXT_LINE)
        return strlen(text);
    const char *end =
        g_strrstr_len(text, LONGEST_TEXT_LINE, "\n") ?: g_strrstr_len(text, LONGEST_TEXT_LINE, " ");
    if (end && end - text > LONGEST_TEXT_LINE / 4)
        return end - text + 1;
    return g_utf8_find_prev_char(text, text + LONGEST_TEXT_LINE) - text;
}

static bool says_nothing(const char *text, const Context *context, bool beside_link)
{
    g_autofree char *key = tight(text);
    bool glyphs = true; /* an icon font's private characters */
    for (const char *at = key; *at && glyphs; at = g_utf8_next_char(at))
        glyphs = g_unichar_type(g_utf8_get_char(at)) == G_UNICODE_PRIVATE_USE;
    return glyphs || (context->said && strstr(context->said, key)) ||
           (beside_link && (!key[strspn(key, "|,.;:()[]/")] || text_has_word("· • › » >", key)));
}

static bool is_label(const char *text, const char *label)
{
    g_autofree char *one = label ? tight(text) : NULL, *other = label ? tight(label) : NULL;
    return label && g_str_equal(one, other);
}

static void flush(Builder *builder, bool before_link)
{
    char *text = builder->run->str;
    if (builder->run->len && !is_label(text, builder->label) &&
        !says_nothing(text, &builder->run_context, builder->beside_link || before_link)) {
        text = g_strchomp(text + strspn(text, builder->beside_link && *text == ' ' ? " " : "\n"));
        for (size_t length; *text; text += length) {
            length = break_at(text);
            g_autofree char *part = g_strndup(text, length);
            GString *quoted = g_string_new(NULL);
            text_quote(quoted, g_strchomp(part));
            add_line(builder, &builder->run_context, quoted, LINE_TEXT);
        }
    }
    g_string_truncate(builder->run, 0);
    builder->beside_link = false;
}

static void add_text(Builder *builder, const Context *context, const char *text, bool verbatim)
{
    GString *run = builder->run;
    bool blank = !text[strspn(text, " \t\r\n")];
    if (blank && !run->len && !verbatim)
        return;
    if (run->str[strspn(run->str, " \t\r\n")] && !blank &&
        builder->run_context.said != context->said)
        flush(builder, false);
    if (!run->str[strspn(run->str, " \t\r\n")]) {
        builder->run_context = *context;
    } else if (!blank) {
        /* A run is in sight if any of it is. */
        builder->run_context.flags &= context->flags;
        builder->run_context.ticker = MAX(builder->run_context.ticker, MIN(context->ticker, 1));
    }
    for (const char *at = text; *at; at++) {
        bool no_break = at[0] == '\xc2' && at[1] == '\xa0';
        at += no_break;
        if (!no_break && (verbatim || !g_ascii_isspace(*at)))
            g_string_append_c(run, *at);
        else if (verbatim || (run->len && run->str[run->len - 1] != ' '))
            g_string_append_c(run, ' ');
    }
}

/* The part of a tree item that has the listener says what the item says. */
static bool repeats_its_control(const json_t *fact, const Context *context)
{
    g_autofree char *excerpt = tight(json_get_text(fact, "excerpt"));
    return *excerpt && g_strcmp0(excerpt, context->said) == 0 && !json_get_string(fact, "role");
}

static void add_fact(Builder *builder, Context context, json_t *fact);

static gint by_column(gconstpointer a, gconstpointer b)
{
    int one = json_get_int(*(json_t *const *)a, "colindex", 0),
        other = json_get_int(*(json_t *const *)b, "colindex", 0);
    return (one > other) - (one < other);
}

static void add_kids(Builder *builder, const Context *context, const json_t *fact)
{
    const json_t *kids = json_object_get(fact, "kids");
    g_autoptr(GPtrArray) ordered = g_ptr_array_sized_new(json_array_size(kids));
    bool indexed = json_array_size(kids) > 1;
    size_t i;
    json_t *kid;
    json_array_foreach (kids, i, kid) {
        g_ptr_array_add(ordered, kid);
        indexed &= json_get_int(kid, "colindex", 0) || !json_object_get(kid, "kids");
    }
    /* A virtual grid keeps its cells in the order in which it drew them. */
    if (indexed && json_member_is(fact, "role", "row"))
        g_ptr_array_sort(ordered, by_column);
    for (i = 0; i < ordered->len; i++) {
        kid = ordered->pdata[i];
        if (json_is_string(kid))
            add_text(builder, context, json_string_value(kid), false);
        else if (json_get_string(kid, "pre"))
            add_text(builder, context, json_get_text(kid, "pre"), true);
        else
            add_fact(builder, *context, kid);
    }
}

static Line *line_at(const Builder *builder, guint index)
{
    return builder->lines->pdata[index];
}

/* A field that goes by the words before it has no need of their line. */
static void drop_label_line(Builder *builder, const Context *context, const char *label)
{
    const Line *last = builder->lines->len ? line_at(builder, builder->lines->len - 1) : NULL;
    if (!label || context->in_row || !last || !(last->flags & LINE_TEXT) ||
        last->parent != context->parent)
        return;
    json_auto_t *text = json_loads(last->text, JSON_DECODE_ANY, NULL);
    if (json_is_string(text) && is_label(json_string_value(text), label))
        g_ptr_array_set_size(builder->lines, (gint)builder->lines->len - 1);
}

/* Each column that a cell from above takes keeps its place in the row. */
static void add_spanned(Builder *builder, const Context *context, const json_t *fact)
{
    for (int i = MIN(json_get_int(fact, "spannedBefore", 0), MOST_SPANNED); i > 0; i--) {
        g_array_append_val(builder->cell_starts, builder->lines->len);
        add_line(builder, context, g_string_new("^"), LINE_SPANNED);
    }
}

/* A row of short cells becomes one line. A table that only lays a page out stays as it is. */
static void add_row(Builder *builder, Context context, json_t *fact, bool clickable)
{
    guint first = builder->lines->len;
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(guint));
    GArray *outer_starts = builder->cell_starts;
    GString *head = g_string_new(NULL);
    if (clickable)
        g_string_append_printf(head, "%c row ", MARK_REF);
    if (json_get_int(fact, "rowindex", 0))
        g_string_append_printf(head, "#%d ", json_get_int(fact, "rowindex", 0));
    if (json_get_int(fact, "level", 0))
        g_string_append_printf(head, "level=%d ", json_get_int(fact, "level", 0));
    if (json_get_bool(fact, "active", false))
        g_string_append(head, "active ");
    if (json_member_is(fact, "selected", "true") ||
        (clickable && json_member_is(fact, "looks", "selected")))
        g_string_append(head, "selected ");
    if (json_member_is(fact, "expanded", "true") || json_member_is(fact, "expanded", "false"))
        g_string_append_printf(head, "expanded=%s ", json_get_text(fact, "expanded"));
    Line *row = add_line(builder, &context, head, LINE_ROW | LINE_COVERED | LINE_CLIPPED);
    row->row_index = json_get_int(fact, "rowindex", 0);
    if (clickable) {
        Binding binding = describe_binding(fact, context.document);
        g_array_append_val(row->bindings, binding);
    }

    builder->cell_starts = starts;
    context.in_row = true;
    add_kids(builder, &context, fact);
    flush(builder, false);
    builder->cell_starts = starts;
    if (builder->lines->len > first + 1)
        add_spanned(builder, &context, fact);
    builder->cell_starts = outer_starts;

    guint end = builder->lines->len;
    if (end == first + 1 || !row_lines_fit(builder->lines, first + 1, starts)) {
        for (guint i = end; i-- > first + 1;)
            if (line_at(builder, i)->flags & LINE_SPANNED)
                g_ptr_array_remove_index(builder->lines, i);
        row->flags = context.flags | LINE_ROW;
        g_strchomp(row->text);
        if (!clickable || end == first + 1)
            g_ptr_array_remove_index(builder->lines, first);
        return;
    }
    row_lines_join_cells(builder->lines, first, starts);
}

bool line_is_field(const Line *line)
{
    const char *role = line->bindings->len ? g_array_index(line->bindings, Binding, 0).role : "";
    return text_has_word("textbox searchbox combobox spinbutton", role);
}

/* A card or an item becomes one line, unless it holds a list. `items` is their count from before it
 * was added. */
static void join_item(Builder *builder, guint first, guint items)
{
    if (builder->items - items < FEWEST_LISTED)
        row_lines_join_item(builder->lines, first);
}

static int set_size_within(const json_t *fact, int levels)
{
    int size = json_get_int(fact, "setsize", 0);
    size_t i;
    json_t *kid;
    json_array_foreach (json_object_get(fact, "kids"), i, kid)
        if (!size && levels && i < 8)
            size = set_size_within(kid, levels - 1);
    return size;
}

static bool holds_named_control(const json_t *fact)
{
    size_t i;
    json_t *kid;
    json_array_foreach (json_object_get(fact, "kids"), i, kid)
        if ((role_is_control(json_get_text(kid, "role")) && json_get_string(kid, "name")) ||
            holds_named_control(kid))
            return true;
    return false;
}

/* Its name is only the start of its text, or repeats its controls, so its parts speak for it. */
static bool is_spelt_out(const json_t *fact, const Binding *binding)
{
    if (!binding->by_text && !text_has_word("link button option", binding->role))
        return false;
    return g_str_has_suffix(binding->name, "…") || (binding->by_text && holds_named_control(fact));
}

static void drop_name(Line *line, const json_t *fact)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%c %s", MARK_REF, describe_role(fact));
    describe_states(fact, text);
    replace_string(&line->text, g_string_free(text, FALSE));
}

static void add_element(Builder *builder, Context context, json_t *fact, bool may_be_empty)
{
    bool inline_control = !json_get_bool(fact, "block", false);
    flush(builder, inline_control);
    drop_label_line(builder, &context, json_get_string(fact, "label"));
    if (json_object_get(fact, "scroll") && set_size_within(fact, 4) > 0)
        json_object_set_new(fact, "items", json_integer(set_size_within(fact, 4)));
    Binding binding = describe_binding(fact, context.document);
    GString *text = g_string_new(NULL);
    if (context.in_row && relevance_is_cell(fact) && *binding.name) {
        g_string_append_printf(text, "%c ", MARK_REF);
        text_quote(text, binding.name);
    } else {
        describe_name(fact, text);
    }
    describe_states(fact, text);
    if (json_get_string(fact, "unread"))
        g_string_append_printf(text, " (not read: %s)", json_get_text(fact, "unread"));
    if (json_object_get(fact, "run"))
        describe_run(json_object_get(fact, "run"), text);
    guint index = builder->lines->len;
    bool decor = g_str_equal(binding.role, "img") || json_get_bool(fact, "faint", false);
    Line *line = add_line(builder, &context, text,
                          json_get_bool(fact, "focused", false) ? LINE_FOCUSED
                          : decor                               ? LINE_DECOR
                                                                : 0);
    g_array_append_val(line->bindings, binding);

    guint items = builder->items;
    bool spelt_out = is_spelt_out(fact, &binding) && !json_object_get(fact, "run");
    g_autofree char *said = *binding.name && !spelt_out && !relevance_as_container(fact) &&
                                    !g_str_has_suffix(binding.name, "…")
                                ? tight(binding.name)
                                : NULL;
    context.said = said ?: context.said;
    context.parent = line;
    if (json_get_int(fact, "document", 0)) {
        context = (Context){.document = json_get_int(fact, "document", 0),
                            .parent = line,
                            .aside = context.aside,
                            .pane = context.pane,
                            .flags = context.flags};
        builder->cell_starts = NULL;
    }
    add_kids(builder, &context, fact);
    flush(builder, false);
    builder->beside_link = inline_control;
    builder->label = context.in_row ? NULL : json_get_string(fact, "label");
    if (json_get_string(fact, "rowcount"))
        row_lines_order(builder->lines, line, index + 1);

    LineFlags shared = LINE_COVERED | LINE_CLIPPED;
    for (guint i = index + 1; i < builder->lines->len && shared; i++)
        shared &= line_at(builder, i)->flags;
    if (builder->lines->len == index + 1 && !may_be_empty)
        g_ptr_array_remove_index(builder->lines, index);
    else if (builder->lines->len > index + 1 && !role_is_control(binding.role))
        line->flags |= shared;
    if (!spelt_out || builder->lines->len <= index + 1)
        return;
    /* A name that only ends like a cut one is not in the text. */
    if (binding.by_text || g_utf8_strlen(binding.name, -1) > 100)
        drop_name(line, fact);
    if (!json_get_bool(fact, "item", false))
        join_item(builder, index, items);
}

static gint64 *node_key(guint document, int id)
{
    gint64 key = (gint64)document << 32 | (guint)id;
    return g_memdup2(&key, sizeof key);
}

static Line *add_aside(Builder *builder, const Context *context, const json_t *fact)
{
    GString *text = g_string_new(NULL);
    describe_name(fact, text);
    Line *aside = add_line(builder, context, text, 0);
    Binding binding = describe_binding(fact, context->document);
    g_array_append_val(aside->bindings, binding);
    g_ptr_array_add(builder->asides,
                    g_ptr_array_steal_index(builder->lines, builder->lines->len - 1));
    return aside;
}

static void enter_pane(Builder *builder, Context *context, const json_t *fact)
{
    bool aside = json_get_bool(fact, "aside", false), over = json_member_is(fact, "pane", "over");
    if (!aside && !json_get_string(fact, "pane"))
        return;
    Pane pane = {context->pane, aside || over,
                 (over && !aside) || g_array_index(builder->panes, Pane, context->pane).over};
    context->pane = builder->panes->len;
    g_array_append_val(builder->panes, pane);
}

static void add_fact(Builder *builder, Context context, json_t *fact)
{
    if (json_get_bool(fact, "faint", false) && json_get_bool(fact, "covered", false) &&
        !json_object_get(fact, "kids"))
        return;
    if (json_get_bool(fact, "onHover", false) &&
        json_get_int(builder->on_hover, json_get_text(fact, "name"), 0) >= FEWEST_LISTED)
        return;
    bool block = json_get_bool(fact, "block", false);
    bool clickable =
        relevance_is_clickable(fact, context.parent) && !repeats_its_control(fact, &context);
    if (!clickable) {
        json_object_del(fact, "click");
        if (!role_is_control(json_get_text(fact, "role")) &&
            !json_get_bool(fact, "active", false)) {
            json_object_del(fact, "excerpt");
            if (json_object_get(fact, "scroll"))
                json_object_del(fact, "clues");
        }
    }
    bool alone = clickable || relevance_stands_alone(fact);
    if (json_member_is(fact, "role", "img") && !clickable && context.said) {
        alone = false; /* it decorates something that has its name already */
    }
    if (block)
        flush(builder, false);
    if (block || alone || !builder->run->len)
        context.block = json_get_int(fact, "id", context.block);
    context.flags |= (json_get_bool(fact, "covered", false) ? LINE_COVERED : 0) |
                     (json_get_bool(fact, "clipped", false) ? LINE_CLIPPED : 0);
    context.ticker = MAX(context.ticker, json_get_int(fact, "ticker", 0));
    enter_pane(builder, &context, fact);
    if (json_get_bool(fact, "aside", false) && !context.aside)
        context.aside = add_aside(builder, &context, fact);
    g_autofree gint64 *labelled = node_key(context.document, json_get_int(fact, "labels", 0));
    context.said = g_hash_table_lookup(builder->names, labelled) ?: context.said;

    GArray *starts = builder->cell_starts;
    if (relevance_is_cell(fact) && starts) {
        flush(builder, false);
        add_spanned(builder, &context, fact);
        g_array_append_val(starts, builder->lines->len);
    }
    guint first = builder->lines->len, items = builder->items;
    if (json_member_is(fact, "role", "row")) {
        add_row(builder, context, fact, clickable);
    } else if (alone || relevance_as_container(fact)) {
        add_element(builder, context, fact, alone);
    } else {
        add_kids(builder, &context, fact);
        if (block)
            flush(builder, false);
    }
    if (json_get_bool(fact, "item", false) && builder->lines->len > first) {
        if (!json_member_is(fact, "role", "row"))
            join_item(builder, first, items);
        builder->items = items + (builder->lines->len == first + 1 ? 1 : builder->items - items);
    }
    if (relevance_is_cell(fact) && starts && json_get_string(fact, "sort") && !alone &&
        builder->lines->len) {
        GString *sort = g_string_new(NULL);
        describe_states(fact, sort);
        if (strlen(sort->str) > 2)
            add_line(builder, &context, g_string_erase(sort, 0, 3), LINE_TEXT);
        else
            g_string_free(sort, TRUE);
    }
    for (int i = MIN(json_get_int(fact, "colspan", 1), MOST_SPANNED); starts && i > 1; i--)
        g_array_append_val(starts, builder->lines->len);
    builder->cell_starts = starts;
}

/* A label may come before its control, and a twin after its like, so names and hints are gathered
 * first. */
static void gather_names(Builder *builder, GPtrArray *hinted, json_t *fact, guint document)
{
    const char *name = json_get_string(fact, "name");
    if (name && json_get_bool(fact, "onHover", false) && json_object_get(fact, "record"))
        json_object_set_new(builder->on_hover, name,
                            json_integer(json_get_int(builder->on_hover, name, 0) + 1));
    if (json_get_string(fact, "clues"))
        g_ptr_array_add(hinted, fact);
    if (json_get_string(fact, "name") && role_is_control(json_get_text(fact, "role")) &&
        !json_member_is(fact, "role", "link"))
        g_hash_table_insert(builder->names, node_key(document, json_get_int(fact, "id", 0)),
                            tight(json_get_text(fact, "name")));
    size_t i;
    json_t *kid;
    json_array_foreach (json_object_get(fact, "kids"), i, kid)
        if (json_is_object(kid))
            gather_names(builder, hinted, kid, json_get_int(fact, "document", (int)document));
}

View *view_build(json_t *tree, guint document)
{
    g_autoptr(GHashTable) names =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    g_autoptr(GString) run = g_string_new(NULL);
    json_auto_t *on_hover = json_object();
    Builder builder = {.panes = g_array_new(FALSE, TRUE, sizeof(Pane)),
                       .on_hover = on_hover,
                       .lines = g_ptr_array_new_with_free_func(line_free),
                       .asides = g_ptr_array_new_with_free_func(line_free),
                       .names = names,
                       .run = run};
    g_autoptr(GPtrArray) hinted = g_ptr_array_new();
    g_array_set_size(builder.panes, 1);
    gather_names(&builder, hinted, tree, document);
    hints_tell_twins_apart(hinted);
    add_kids(&builder, &(Context){.document = document}, tree);
    flush(&builder, false);

    View *view = g_new(View, 1);
    *view = (View){.lines = builder.lines,
                   .asides = builder.asides,
                   .panes = builder.panes,
                   .document = document,
                   .facts = json_copy(tree)};
    json_object_del(view->facts, "kids");
    const char *label;
    json_t *count;
    json_object_foreach (on_hover, label, count)
        if (json_integer_value(count) >= FEWEST_LISTED)
            json_array_append_new(json_object_get(view->facts, "onHover"), json_string(label));
    return view;
}

void view_free(View *view)
{
    if (!view)
        return;
    g_ptr_array_unref(view->lines);
    g_ptr_array_unref(view->asides);
    g_array_unref(view->panes);
    json_decref(view->facts);
    g_free(view);
}

bool line_scrolls(const Line *line)
{
    const char *states = strrchr(line->text, MARK_VALUE_END);
    return states && strstr(states, " scroll");
}

bool view_has_node(const View *view, const Binding *binding)
{
    for (guint i = 0; i < view->lines->len; i++) {
        const GArray *bindings = ((Line *)view->lines->pdata[i])->bindings;
        for (guint j = 0; j < bindings->len; j++)
            if (g_array_index(bindings, Binding, j).id == binding->id &&
                g_array_index(bindings, Binding, j).document == binding->document)
                return true;
    }
    return false;
}

void line_render(Line *line, const Binding *muted, RefTable *refs, GString *out)
{
    Binding *bindings = (Binding *)line->bindings->data;
    int muted_index = -1;
    for (guint i = 0; muted && i < line->bindings->len; i++)
        if (bindings[i].document == muted->document && bindings[i].id == muted->id)
            muted_index = (int)i;
    describe_render(line->text, bindings, muted_index, refs, out);
}

int line_tokens(const Line *line)
{
    /* A ref costs about two more than its mark, and the marks around a value nothing. */
    int marks = 0;
    for (const char *at = line->text; (at = strchr(at, MARK_VALUE)); at++)
        marks++;
    return text_tokens(line->text) + (int)line->bindings->len * 2 - marks * 2 + (line->depth > 0) +
           1;
}
