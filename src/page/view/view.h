/* view.h: reading a page across its frames, and writing what was read within a budget. */
#pragma once
#include "page/document.h"
#include "page/view/budget.h"

/* A caller that names no budget has the spare tokens too, rather than a screen that is cut. */
enum { DEFAULT_MAX_TOKENS = 2000, SPARE_TOKENS = 2000 };

typedef struct {
    Document *document; /* the frame to start at; NULL is the main one */
    int root;           /* an element of it, for one subtree; else 0 */
    bool whole;         /* what is off screen too */
    bool boxes;
    bool changes;   /* ends the action in each frame, and adds "changes" to the view's facts */
    int most_nodes; /* the outermost frame is read only so far; 0 reads all */
} LookOptions;

typedef struct {
    int offset, limit; /* in lines */
    int max_tokens;
    const View *earlier; /* see budget_choose; or NULL */
    int spare_tokens;
} Paging;

/* What a listing held. */
typedef struct {
    int shown, total;
    bool truncated;
    bool goes_on; /* past `total`, where it was not read */
} Extent;

/* A frame that cannot be read is named as such, and fails nothing. */
View *view_take(Page *page, LookOptions options, Deadline deadline, GError **error);

/* view_take for one page of a listing. Of a long page, it reads little more than that needs. */
View *view_take_paged(Page *page, LookOptions options, Paging paging, Deadline deadline,
                      GError **error);

/* view_take of the viewport, with its changes. While a new page shows nothing and is seen to be at
 * work, as an application that is starting is, it is waited for. */
View *view_take_started(Page *page, Deadline deadline, GError **error);

/* The page summary, borrowed. */
json_t *view_summary(const View *view);

/* Appends `"Title" URL`. */
void view_append_place(const json_t *summary, GString *out);

/* Appends `0-720 of 4100 px`, or nothing when the page does not scroll. Says whether it did. */
bool view_append_position(const View *view, GString *out);

/* Appends the first line and as many of the others as `paging` allows, marking those as shown.
 * If any is left out, a last line says how to get it. */
Extent view_render(Page *page, View *view, Paging paging, const Binding *muted, GString *out);

/* Makes `view` (taken) what the next change report starts from. */
void view_remember(Page *page, View *view);

/* A number for a snapshot, larger than any before it in this tab. */
guint view_next_version(Page *page);

/* The first page of a listing, at the settings' size. */
Paging view_default_paging(const Page *page);
