/* Most inputs are JSON, or lines of it, which a change of bytes only breaks. So most changes are
 * made to the tree of one line. Names and strings come from the dictionary that FUZZ_WORDS names,
 * because a lookup in Jansson's hash tables shows the fuzzer no comparison to learn from. */
#include "fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

/* A value, and where it stands. */
typedef struct {
    json_t *parent, *value;
    const char *key;
    size_t index;
} Place;

static guint pick(GRand *dice, size_t count)
{
    return g_rand_int_range(dice, 0, (gint32)count);
}

static const char *any_word(GRand *dice)
{
    static GStrv words;
    static guint count;
    if (!words) {
        g_autofree char *text = NULL;
        g_assert_true(g_file_get_contents(g_getenv("FUZZ_WORDS") ?: "", &text, NULL, NULL));
        words = g_strsplit(g_strchomp(text), "\n", -1);
        for (; words[count]; count++)
            g_strstrip(g_strdelimit(words[count], "\"", ' '));
    }
    return words[pick(dice, count)];
}

static void list_places(GArray *places, json_t *parent)
{
    Place place = {parent};
    json_array_foreach (parent, place.index, place.value)
        list_places(g_array_append_val(places, place), place.value);
    json_object_foreach (parent, place.key, place.value)
        list_places(g_array_append_val(places, place), place.value);
}

/* `holder` is an array of the one value. */
static Place any_place(GRand *dice, json_t *holder)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));
    list_places(places, holder);
    return g_array_index(places, Place, pick(dice, places->len));
}

static json_t *any_value(GRand *dice, json_t *donor)
{
    static const char *const edges[] = {
        "null",        "true",        "true",
        "false",       "0",           "1",
        "2",           "-1",          "0.5",
        "1e300",       "-1e300",      "2147483647",
        "4294967296",  "-2147483648", "[]",
        "[[0]]",       "{}",          "[{},{},{}]",
        "[1,2,3,4,5]", "\"\"",        "\"\\u0001\\u0002\\n\"",
    };
    switch (pick(dice, 3)) {
    case 0:
        return json_loads(edges[pick(dice, G_N_ELEMENTS(edges))], JSON_DECODE_ANY, NULL);
    case 1:
        return json_text(any_word(dice));
    default:
        return json_deep_copy(any_place(dice, donor).value);
    }
}

static json_t *changed_string(GRand *dice, const char *text)
{
    g_autoptr(GString) changed = g_string_new(text);
    size_t size = changed->len;
    if (!pick(dice, 12)) {
        for (const char *part = size ? text : "é字"; changed->len < 700;)
            g_string_append(changed, part);
    } else {
        g_string_set_size(changed, size + 64);
        g_string_truncate(changed, LLVMFuzzerMutate((uint8_t *)changed->str, size, size + 64));
    }
    return json_text(changed->str);
}

static void replace(Place place, json_t *value)
{
    if (place.key)
        json_object_set_new(place.parent, place.key, value);
    else
        json_array_set_new(place.parent, place.index, value);
}

static void change_tree(GRand *dice, json_t *holder, json_t *donor)
{
    Place place = any_place(dice, holder);
    guint roll = pick(dice, 10);
    if (roll < 7 && json_is_object(place.value))
        json_object_set_new(place.value, any_word(dice), any_value(dice, donor));
    else if (roll < 7 && json_is_array(place.value))
        json_array_insert_new(place.value, pick(dice, json_array_size(place.value) + 1),
                              any_value(dice, roll < 4 ? place.parent : donor));
    else if (roll < 7 && json_is_string(place.value))
        replace(place, changed_string(dice, json_string_value(place.value)));
    else if (roll == 7 && place.key)
        json_object_del(place.parent, place.key);
    else if (roll == 7 && place.parent != holder)
        json_array_remove(place.parent, place.index);
    else
        replace(place, any_value(dice, donor));
}

typedef struct {
    size_t start, size;
} Span;

/* The whole text if it is one value, else a line; a longer one is likelier. */
static json_t *any_holder(GRand *dice, const char *text, size_t size, Span *span)
{
    *span = (Span){0, size};
    json_t *value = json_loadb(text, size, 0, NULL);
    if (!value && size) {
        size_t at = pick(dice, size);
        const char *before = memrchr(text, '\n', at), *after = memchr(text + at, '\n', size - at);
        span->start = before ? before + 1 - text : 0;
        span->size = (after ?: text + size) - text - span->start;
        value = json_loadb(text + span->start, span->size, 0, NULL);
    }
    return value ? json_pack("[o]", value) : NULL;
}

/* `text` with a part changed, perhaps by what `other` has. NULL when either is not JSON there. */
static GString *blend(GRand *dice, const char *text, size_t size, const char *other,
                      size_t other_size)
{
    Span span, given;
    json_auto_t *holder = any_holder(dice, text, size, &span);
    json_auto_t *donor = any_holder(dice, other, other_size, &given);
    if (!holder || !donor)
        return NULL;
    GString *out = g_string_new_len(text, (gssize)size);
    guint roll = span.size < size ? pick(dice, 16) : 2;
    if (roll < 2) {
        g_string_erase(out, (gssize)span.start, roll ? 0 : (gssize)span.size);
        g_string_insert_c(out, (gssize)span.start, '\n');
        return g_string_insert_len(out, (gssize)span.start, other + given.start,
                                   roll ? (gssize)given.size : 0);
    }
    change_tree(dice, holder, donor);
    g_autofree char *line = json_to_text(json_array_get(holder, 0));
    g_string_erase(out, (gssize)span.start, (gssize)span.size);
    return g_string_insert(out, (gssize)span.start, line);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(GString) out =
        pick(dice, 8) ? blend(dice, (char *)bytes, size, (char *)bytes, size) : NULL;
    if (!out || out->len > room)
        return LLVMFuzzerMutate(bytes, size, room);
    memcpy(bytes, out->str, out->len);
    return out->len;
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *one, size_t one_size, const uint8_t *other,
                                 size_t other_size, uint8_t *bytes, size_t room, unsigned seed)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(GString) out =
        blend(dice, (const char *)one, one_size, (const char *)other, other_size);
    if (!out || out->len > room)
        return 0;
    memcpy(bytes, out->str, out->len);
    return out->len;
}
