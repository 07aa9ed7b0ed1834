/* lines.h: a view as lines, built from the probe's tree of facts (probe/view/walk.js). Pure. */
#pragma once
#include "page/view/describe.h"

typedef enum {
    LINE_TEXT = 1 << 0,    /* page text, with no element of its own */
    LINE_ROW = 1 << 1,     /* a row, whose parts may be elements */
    LINE_COVERED = 1 << 2, /* something lies over it */
    LINE_CLIPPED = 1 << 3, /* inside a scroll container, but out of sight */
    LINE_FOCUSED = 1 << 4,
    LINE_SHOWN = 1 << 5,   /* the caller has been told of it */
    LINE_ASSUMED = 1 << 6, /* it has not, but would want to hear if the line goes */
    LINE_DECOR = 1 << 7,   /* a picture, or a control that cannot be seen: the first to give way */
    LINE_ITEM = 1 << 8,    /* a row that is a card or an item of a list, and has no columns */
    LINE_SPANNED = 1 << 9, /* it keeps the place of a cell from above, until its row is joined */
} LineFlags;

/* A part of the screen with a subject of its own. The first is the whole screen. */
typedef struct {
    guint parent;
    bool apart; /* what changes in it says nothing of what is around it */
    bool over;  /* it lies over the rest, as a dialog does */
} Pane;

typedef struct Line Line;
struct Line {
    char *text;       /* with the marks of describe.h */
    GArray *bindings; /* of Binding, one for each MARK_REF */
    guint document;
    int id; /* the element, or the block that holds the text */
    Line *parent;
    Line *aside; /* stands for the navigation, header, footer or sidebar that it is in; or NULL */
    guint pane;  /* the innermost that it is in */
    int depth;
    int ticker; /* 1: it has changed by itself; 2: it keeps doing so */
    int row_index;
    LineFlags flags;
};

typedef struct View {
    GPtrArray *lines;
    GPtrArray *asides; /* of Line; none of them is among `lines` */
    GArray *panes;     /* of Pane, each after the one around it */
    guint document;    /* of the frame at its root */
    json_t *facts;     /* what the probe said beside the tree: summary, scroll, focus, overlay... */
} View;

/* `tree` is the result of the probe's look. In it, the fact of each frame that was read has that
 * frame's "kids", and its serial as "document"; one that was not read has "unread". */
View *view_build(json_t *tree, guint document);
void view_free(View *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(View, view_free)

void line_free(gpointer data);

/* Whether it starts with a field that takes text. */
bool line_is_field(const Line *line);

/* Whether it is that of a scroll container. */
bool line_scrolls(const Line *line);

/* Whether any line holds the binding's node. */
bool view_has_node(const View *view, const Binding *binding);

/* Appends the line without its indentation, giving its elements their refs. `muted` is an
 * element whose content is left out, or NULL. */
void line_render(Line *line, const Binding *muted, RefTable *refs, GString *out);

/* What line_render would cost, with its indentation and line break. */
int line_tokens(const Line *line);
