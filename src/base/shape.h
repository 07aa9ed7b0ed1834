/* shape.h: checks JSON against types that are written in a small part of TypeScript:
 *
 *   export type Name = TYPE;
 *   TYPE is string, number, boolean, null, void, unknown, 'literal', Name, TYPE[], (TYPE),
 *   TYPE | TYPE, Record<string, TYPE>, { member: TYPE; optional?: TYPE }, or Name & { ... }
 *
 * JSON has no NaN and no undefined, so null also passes for a number and for an optional member.
 * Parsed shapes never change and are never freed, so any thread may use them. */
#pragma once
#include "base/json.h"

typedef struct Shape Shape;
typedef struct Shapes Shapes;

/* The source is part of the program, so a mistake in it aborts. */
Shapes *shapes_parse(const char *source);

/* NULL when there is none of that name. */
const Shape *shapes_find(const Shapes *shapes, const char *name);
const Shape *shape_member(const Shape *object, const char *name);

/* Whether an object may have members that its shape does not declare. */
typedef enum { SHAPE_OPEN, SHAPE_CLOSED } Openness;

/* NULL when `value` fits. Otherwise the way to the first part that does not, such as
 * ".matches[].name"; "" for the value itself. It holds no text of `value`, unless that is closed.
 */
char *shape_mismatch(const Shape *shape, const json_t *value, Openness openness);
