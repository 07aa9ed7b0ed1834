/* subjects.h: whether a part of the screen is still about the same thing. A button in no list
 * belongs to whatever its pane shows, so the Delete of one mail is not the Delete of the next.
 * Pure. */
#pragma once
#include "page/view/lines.h"

/* The texts, headings and values of one view that the other view lacks. */
typedef struct Subjects Subjects;

Subjects *subjects_missing(const View *view, const View *other);
void subjects_free(Subjects *subjects);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Subjects, subjects_free)

typedef enum {
    SUBJECT_KEPT,
    SUBJECT_REWORDED, /* several texts have given way to others */
    SUBJECT_RETITLED, /* a heading has */
} SubjectChange;

/* How pane `was` of the old view differs from pane `now` of the new. What only came or only went,
 * as a toast does, changes no subject; nor does a count. */
SubjectChange subjects_compare(const Subjects *lost, guint was, const Subjects *gained, guint now);

/* Whether the text before or after line `was` has given way to another, beside line `now`. */
bool subjects_changed_beside(const Subjects *lost, guint was, const Subjects *gained, guint now);

/* The nearest text of the same pane before (`step` -1) or after (1) a line, or "". Borrowed. */
const char *subjects_text_beside(const Subjects *subjects, guint line, int step);
