#include "base/shape.h"

#include <string.h>

typedef enum {
    KIND_UNDEFINED,
    KIND_ANY,
    KIND_NULL,
    KIND_STRING,
    KIND_NUMBER,
    KIND_BOOLEAN,
    KIND_LITERAL,
    KIND_ARRAY,
    KIND_RECORD,
    KIND_OBJECT,
    KIND_UNION,
    KIND_ALIAS
} Kind;

struct Shape {
    Kind kind;
    char *literal;
    const Shape *first,
        *second;         /* an array's or a record's items, an alias's shape; a union's sides */
    GHashTable *members; /* name -> Shape */
    GPtrArray *required; /* names */
};

struct Shapes {
    GHashTable
        *named; /* name -> an alias, made at its first mention so that types can be recursive */
    GScanner *scanner;
};

static Shape *shape_new(Kind kind, const Shape *first, const Shape *second)
{
    Shape *shape = g_new(Shape, 1);
    *shape = (Shape){kind, .first = first, .second = second};
    return shape;
}

static bool take(Shapes *shapes, int token)
{
    if ((int)g_scanner_peek_next_token(shapes->scanner) != token)
        return false;
    g_scanner_get_next_token(shapes->scanner);
    return true;
}

static void expect(Shapes *shapes, int token)
{
    if (!take(shapes, token))
        g_error("line %u of the types is not as shape.h allows", shapes->scanner->next_line);
}

/* Borrowed, until the next token is taken. */
static const char *expect_word(Shapes *shapes)
{
    expect(shapes, G_TOKEN_IDENTIFIER);
    return shapes->scanner->value.v_identifier;
}

static Shape *alias_named(Shapes *shapes, const char *name)
{
    if (!g_hash_table_contains(shapes->named, name))
        g_hash_table_insert(shapes->named, g_strdup(name), shape_new(KIND_UNDEFINED, NULL, NULL));
    return g_hash_table_lookup(shapes->named, name);
}

static const Shape *resolved(const Shape *shape)
{
    while (shape->kind == KIND_ALIAS)
        shape = shape->first;
    return shape;
}

static const Shape *parse_type(Shapes *shapes);

/* After its opening brace. `base` is an object whose members it has too, or NULL. */
static const Shape *parse_object(Shapes *shapes, const Shape *base)
{
    Shape *object = shape_new(KIND_OBJECT, base, NULL);
    object->members = g_hash_table_new(g_str_hash, g_str_equal);
    object->required = base ? g_ptr_array_copy(base->required, NULL, NULL) : g_ptr_array_new();
    while (!take(shapes, '}')) {
        char *name = g_strdup(expect_word(shapes));
        if (!take(shapes, '?'))
            g_ptr_array_add(object->required, name);
        expect(shapes, ':');
        g_hash_table_insert(object->members, name, (void *)parse_type(shapes));
        take(shapes, ';');
    }
    return object;
}

static const Shape *parse_word(Shapes *shapes)
{
    static const struct {
        const char *word;
        Shape shape;
    } plain[] = {{"unknown", {KIND_ANY}},   {"null", {KIND_NULL}},     {"void", {KIND_NULL}},
                 {"string", {KIND_STRING}}, {"number", {KIND_NUMBER}}, {"boolean", {KIND_BOOLEAN}}};
    const char *word = expect_word(shapes);
    for (size_t i = 0; i < G_N_ELEMENTS(plain); i++)
        if (g_str_equal(plain[i].word, word))
            return &plain[i].shape;
    if (g_str_equal(word, "Record")) {
        expect(shapes, '<');
        expect_word(shapes);
        expect(shapes, ',');
        const Shape *record = shape_new(KIND_RECORD, parse_type(shapes), NULL);
        expect(shapes, '>');
        return record;
    }
    const Shape *alias = alias_named(shapes, word);
    if (!take(shapes, '&'))
        return alias;
    expect(shapes, '{');
    g_assert(resolved(alias)->kind == KIND_OBJECT);
    return parse_object(shapes, resolved(alias));
}

static const Shape *parse_type(Shapes *shapes)
{
    const Shape *shape;
    if (take(shapes, '{')) {
        shape = parse_object(shapes, NULL);
    } else if (take(shapes, '(')) {
        shape = parse_type(shapes);
        expect(shapes, ')');
    } else if (take(shapes, G_TOKEN_STRING)) {
        Shape *literal = shape_new(KIND_LITERAL, NULL, NULL);
        literal->literal = g_strdup(shapes->scanner->value.v_string);
        shape = literal;
    } else {
        shape = parse_word(shapes);
    }
    while (take(shapes, '[')) {
        expect(shapes, ']');
        shape = shape_new(KIND_ARRAY, shape, NULL);
    }
    return take(shapes, '|') ? shape_new(KIND_UNION, shape, parse_type(shapes)) : shape;
}

Shapes *shapes_parse(const char *source)
{
    Shapes *shapes = g_new(Shapes, 1);
    *shapes = (Shapes){g_hash_table_new(g_str_hash, g_str_equal), g_scanner_new(NULL)};
    shapes->scanner->config->scan_identifier_1char = TRUE;
    g_scanner_input_text(shapes->scanner, source, strlen(source));
    while (!take(shapes, G_TOKEN_EOF)) {
        expect_word(shapes); /* export */
        expect_word(shapes); /* type */
        Shape *alias = alias_named(shapes, expect_word(shapes));
        expect(shapes, '=');
        *alias = (Shape){KIND_ALIAS, .first = parse_type(shapes)};
        expect(shapes, ';');
    }
    g_clear_pointer(&shapes->scanner, g_scanner_destroy);
    return shapes;
}

const Shape *shapes_find(const Shapes *shapes, const char *name)
{
    return g_hash_table_lookup(shapes->named, name);
}

const Shape *shape_member(const Shape *object, const char *name)
{
    const Shape *member = NULL;
    for (object = resolved(object); object && object->members && !member; object = object->first)
        member = g_hash_table_lookup(object->members, name);
    return member;
}

/* `way`, when it is not NULL, gets the way to a mismatch. */
static bool fits(const Shape *shape, const json_t *value, Openness openness, GString *way);

static bool fail_at(GString *way, const char *dot, const char *step)
{
    if (way)
        g_string_prepend(g_string_prepend(way, step), dot);
    return false;
}

static bool fits_object(const Shape *shape, json_t *object, Openness openness, GString *way)
{
    for (guint i = 0; i < shape->required->len; i++) {
        const char *name = shape->required->pdata[i];
        const json_t *member = json_object_get(object, name);
        if (!member ||
            (json_is_null(member) && !fits(shape_member(shape, name), member, openness, NULL)))
            return fail_at(way, ".", name);
    }
    const char *name;
    json_t *member;
    json_object_foreach (object, name, member) {
        const Shape *declared = shape_member(shape, name);
        if (declared ? !json_is_null(member) && !fits(declared, member, openness, way)
                     : openness == SHAPE_CLOSED)
            return fail_at(way, ".", name);
    }
    return true;
}

static bool fits_items(const Shape *item, json_t *holder, Openness openness, GString *way)
{
    size_t i;
    const char *name;
    json_t *member;
    json_array_foreach (holder, i, member)
        if (!fits(item, member, openness, way))
            return fail_at(way, "", "[]");
    json_object_foreach (holder, name, member)
        if (!fits(item, member, openness, way))
            return fail_at(way, "", "[]");
    return true;
}

static bool fits(const Shape *shape, const json_t *value, Openness openness, GString *way)
{
    shape = resolved(shape);
    switch (shape->kind) {
    case KIND_NULL:
        return json_is_null(value);
    case KIND_STRING:
        return json_is_string(value);
    case KIND_NUMBER:
        return json_is_number(value) || json_is_null(value);
    case KIND_BOOLEAN:
        return json_is_boolean(value);
    case KIND_LITERAL:
        return g_strcmp0(json_string_value(value), shape->literal) == 0;
    case KIND_ARRAY:
        return json_is_array(value) && fits_items(shape->first, (json_t *)value, openness, way);
    case KIND_RECORD:
        return json_is_object(value) && fits_items(shape->first, (json_t *)value, openness, way);
    case KIND_OBJECT:
        return json_is_object(value) && fits_object(shape, (json_t *)value, openness, way);
    case KIND_UNION:
        return fits(shape->second, value, openness, NULL) ||
               fits(shape->first, value, openness, way);
    default:
        return shape->kind == KIND_ANY;
    }
}

char *shape_mismatch(const Shape *shape, const json_t *value, Openness openness)
{
    GString *way = g_string_new(NULL);
    return g_string_free(way, fits(shape, value, openness, way));
}
