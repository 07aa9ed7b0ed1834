#include "page/view/refs.h"

/* Past this, the refs that were shown longest ago are forgotten; using one then fails safely. */
enum { MOST_REFS = 20000, MOST_WITH_PAST_PAGES = 200 };

typedef struct {
    Binding binding;
    GList link;
} Entry;

struct RefTable {
    RefSource source;
    GQueue by_age;
    GHashTable *by_ref;  /* ref -> Entry, owned */
    GHashTable *by_node; /* the set of each node's current Entry */
};

void binding_clear(Binding *binding)
{
    g_clear_pointer(&binding->role, g_free);
    g_clear_pointer(&binding->name, g_free);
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

void ref_assign(RefTable *table, Binding *binding)
{
    Entry *entry = g_hash_table_lookup(table->by_node, binding);
    if (entry && g_str_equal(entry->binding.name, binding->name)) {
        g_queue_unlink(&table->by_age, &entry->link);
    } else {
        entry = g_new0(Entry, 1);
        entry->binding = *binding;
        entry->binding.role = g_strdup(binding->role);
        entry->binding.name = g_strdup(binding->name);
        entry->binding.ref = table->source.next(table->source.data);
        entry->link.data = entry;
        g_hash_table_insert(table->by_ref, GUINT_TO_POINTER(entry->binding.ref), entry);
        g_hash_table_add(table->by_node, entry);
    }
    g_queue_push_tail_link(&table->by_age, &entry->link);
    binding->ref = entry->binding.ref;
    if (table->by_age.length > MOST_REFS)
        forget_oldest(table);
}

const Binding *ref_lookup(RefTable *table, guint ref, bool *current)
{
    Entry *entry = g_hash_table_lookup(table->by_ref, GUINT_TO_POINTER(ref));
    *current = entry && g_hash_table_lookup(table->by_node, entry) == entry;
    return entry ? &entry->binding : NULL;
}

guint ref_parse(const char *text)
{
    guint64 ref = 0;
    text += *text == '@';
    return *text == 'e' && g_ascii_string_to_unsigned(text + 1, 10, 1, G_MAXUINT, &ref, NULL)
               ? (guint)ref
               : 0;
}
