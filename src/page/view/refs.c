#include "page/view/refs.h"

/* Past this, the refs that were shown longest ago are forgotten; using one then fails safely. */
enum { MOST_REFS = 20000, MOST_WITH_PAST_PAGES = 200 };

typedef struct {
    Binding binding;
    GList link;
    guint screen;  /* on which it was last shown */
    guint same_as; /* the ref that stands for its control too, and is kept up to date; or 0 */
} Entry;

struct RefTable {
    RefSource source;
    GQueue by_age;
    guint screen;
    GHashTable *by_ref;  /* ref -> Entry, owned */
    GHashTable *by_node; /* the set of each node's current Entry */
};

void binding_copy(Binding *to, const Binding *from)
{
    *to = *from;
    to->role = g_strdup(from->role);
    to->name = g_strdup(from->name);
    to->tag = g_strdup(from->tag);
    to->hint = g_strdup(from->hint);
    to->record.words = g_strdup(from->record.words);
}

void binding_clear(Binding *binding)
{
    g_clear_pointer(&binding->role, g_free);
    g_clear_pointer(&binding->name, g_free);
    g_clear_pointer(&binding->tag, g_free);
    g_clear_pointer(&binding->hint, g_free);
    g_clear_pointer(&binding->record.words, g_free);
}

bool binding_is_record(const Binding *binding)
{
    return binding->by_text && binding->record.words && binding->record.id == binding->id;
}

bool binding_holds(const Binding *was, const Binding *now)
{
    return (g_str_equal(was->name, now->name) ||
            (binding_is_record(was) && binding_is_record(now))) &&
           record_only_grew(was->record.words, now->record.words);
}

static void entry_free(gpointer entry)
{
    binding_clear(&((Entry *)entry)->binding);
    g_free(entry);
}

static guint hash_node(gconstpointer key)
{
    const Binding *binding = key;
    return binding->document * 1000003U + (guint)binding->id * 2 + binding->by_text;
}

static gboolean same_node(gconstpointer one, gconstpointer other)
{
    const Binding *a = one, *b = other;
    return a->document == b->document && a->id == b->id && a->by_text == b->by_text;
}

RefTable *ref_table_new(RefSource source)
{
    RefTable *table = g_new0(RefTable, 1);
    table->source = source;
    table->by_ref = g_hash_table_new_full(NULL, NULL, NULL, entry_free);
    table->by_node = g_hash_table_new(hash_node, same_node);
    return table;
}

void ref_table_free(RefTable *table)
{
    g_hash_table_unref(table->by_node);
    g_hash_table_unref(table->by_ref);
    g_free(table);
}

static void forget_oldest(RefTable *table)
{
    Entry *entry = g_queue_pop_head_link(&table->by_age)->data;
    if (g_hash_table_lookup(table->by_node, entry) == entry)
        g_hash_table_remove(table->by_node, entry);
    g_hash_table_remove(table->by_ref, GUINT_TO_POINTER(entry->binding.ref));
}

void ref_table_trim(RefTable *table, guint oldest_live)
{
    while (table->by_age.length > MOST_WITH_PAST_PAGES &&
           ((Entry *)table->by_age.head->data)->binding.document < oldest_live)
        forget_oldest(table);
}

/* A record that shows no words for now, as while it is edited, is still known by its last. */
static void rebind(RefTable *table, Entry *entry, const Binding *now)
{
    Binding old = entry->binding;
    binding_copy(&entry->binding, now);
    entry->binding.ref = old.ref;
    if (!now->record.words)
        entry->binding.record.words = g_steal_pointer(&old.record.words);
    entry->screen = table->screen;
    binding_clear(&old);
}

void ref_assign(RefTable *table, Binding *binding)
{
    Entry *entry = g_hash_table_lookup(table->by_node, binding);
    if (entry && binding_holds(&entry->binding, binding)) {
        g_queue_unlink(&table->by_age, &entry->link);
    } else {
        entry = g_new0(Entry, 1);
        entry->binding.ref = table->source.next(table->source.data);
        entry->link.data = entry;
        g_hash_table_insert(table->by_ref, GUINT_TO_POINTER(entry->binding.ref), entry);
    }
    rebind(table, entry, binding);
    g_hash_table_add(table->by_node, entry);
    g_queue_push_tail_link(&table->by_age, &entry->link);
    binding->ref = entry->binding.ref;
    if (table->by_age.length > MOST_REFS)
        forget_oldest(table);
}

static Entry *entry_of(RefTable *table, guint ref)
{
    Entry *entry = g_hash_table_lookup(table->by_ref, GUINT_TO_POINTER(ref));
    for (Entry *other;
         entry && (other = g_hash_table_lookup(table->by_ref, GUINT_TO_POINTER(entry->same_as)));)
        entry = other;
    return entry;
}

const Binding *ref_lookup(RefTable *table, guint ref, bool *current)
{
    Entry *entry = entry_of(table, ref);
    *current = entry && g_hash_table_lookup(table->by_node, entry) == entry;
    return entry ? &entry->binding : NULL;
}

/* The node may have been given another ref since, by a search; the one of `from` is meant. */
static Entry *entry_to_move(RefTable *table, const Binding *from)
{
    Entry *entry =
        from->ref ? entry_of(table, from->ref) : g_hash_table_lookup(table->by_node, from);
    return entry && same_node(entry, from) && binding_holds(from, &entry->binding) ? entry : NULL;
}

void ref_table_move(RefTable *table, const RefMove *moves, guint count)
{
    g_autofree Entry **entries = g_new(Entry *, count + 1);
    for (guint i = 0; i < count; i++) {
        entries[i] = entry_to_move(table, moves[i].from);
        if (entries[i] && !moves[i].to)
            entries[i]->screen = table->screen - 1;
        if (entries[i] && g_hash_table_lookup(table->by_node, entries[i]) == entries[i])
            g_hash_table_remove(table->by_node, entries[i]);
    }
    for (guint i = 0; i < count; i++) {
        if (!entries[i] || !moves[i].to)
            continue;
        Entry *later = g_hash_table_lookup(table->by_node, moves[i].to);
        if (later && later != entries[i] && binding_holds(&later->binding, moves[i].to))
            later->same_as = entries[i]->binding.ref;
        rebind(table, entries[i], moves[i].to);
        g_hash_table_add(table->by_node, entries[i]);
    }
}

void ref_table_turn_screen(RefTable *table)
{
    table->screen++;
}

void ref_table_note_gone(RefTable *table, const Binding *binding)
{
    Entry *entry = g_hash_table_lookup(table->by_node, binding);
    if (entry)
        entry->screen = table->screen - 1;
}

bool ref_is_unmistakable(RefTable *table, guint ref)
{
    const Entry *entry = entry_of(table, ref);
    if (!entry || entry->screen != table->screen || entry->binding.record.twinned)
        return false;
    const Binding *own = &entry->binding;
    for (const GList *link = table->by_age.head; link && !own->record.words; link = link->next) {
        const Entry *other = link->data;
        if (other != entry && other->screen == entry->screen && !other->same_as &&
            other->binding.document == own->document &&
            g_str_equal(other->binding.name, own->name) &&
            g_strcmp0(other->binding.hint, own->hint) == 0 &&
            g_str_equal(other->binding.role, own->role))
            return false;
    }
    return true;
}

guint ref_parse(const char *text)
{
    guint64 ref = 0;
    text += *text == '@';
    return *text == 'e' && g_ascii_string_to_unsigned(text + 1, 10, 1, G_MAXUINT, &ref, NULL)
               ? (guint)ref
               : 0;
}
