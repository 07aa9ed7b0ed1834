/* stand_ins.h: a position and permissions for one tab. The browser could grant them only to every
 * tab of an origin, so probe/page_world/stand_ins.js answers in its place. They reach every frame,
 * those that come later too, and end with page_free. In the user's own browser there are none. */
#pragma once
#include "page/part.h"

typedef struct {
    double latitude, longitude, accuracy_m;
} Position;

/* Lets every page of the tab read `position`; or none, for NULL. */
void stand_ins_set_position(Page *page, const Position *position);

/* For as long as the tab's page has that origin. `name` is one of the Permissions API's. */
void stand_ins_grant(Page *page, const char *origin, const char *name);

/* Takes back every grant, but not the position. */
void stand_ins_revoke(Page *page);

/* The grants, as [{origin, name}]. */
json_t *stand_ins_list(Page *page);

/* It must come after the hook's part. */
extern const PagePart stand_ins_part;

/* Its state in a Page. */
typedef struct {
    Position *position;   /* or NULL */
    GArray *grants;       /* of stand_ins.c's Permission */
    GHashTable *sessions; /* id of one that has our script -> that script's identifier, or NULL */
    char *clipboard;      /* the text that was last copied in the tab, or NULL */
} StandIns;
