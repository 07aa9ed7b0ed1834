#include "page/view/subjects.h"

#include "base/text.h"

typedef struct {
    guint texts, headings;
} Missing;

struct Subjects {
    const View *view;
    Missing *panes;
    bool *lines;    /* each that is missing from the other view */
    int *beside[2]; /* for each line, the nearest text before it and after it; or -1 */
};

static bool is_heading(const Line *line)
{
    const Binding *first = line->bindings->len ? &g_array_index(line->bindings, Binding, 0) : NULL;
    return first && !(line->flags & LINE_ROW) && !first->record.words &&
           text_has_word("heading dialog alertdialog", first->role);
}

static bool is_text(const Line *line)
{
    return (!line->bindings->len || is_heading(line)) && !line->ticker;
}

/* Blanks the counts of "12 unread", "1-48 of 48" and "Inbox (3)". The number of "Invoice 17" stays.
 */
static char *without_counts(const char *text)
{
    static const char digits[] = "0123456789";
    GString *kept = g_string_new(NULL);
    bool leads = text[0] == '"' && g_ascii_isdigit(text[1]) && record_has_letter(text);
    for (const char *at = text; *at;) {
        size_t length = strspn(at, digits);
        if (length && length <= 3 && (leads || (at > text && at[-1] == '(' && at[length] == ')')))
            g_string_append_c(kept, '#');
        else
            g_string_append_len(kept, at, (gssize)MAX(length, 1));
        at += MAX(length, 1);
    }
    return g_string_free(kept, FALSE);
}

/* What the line says of the subject: its text, or the value of a field outside any list; or NULL.
 */
static char *subject_of(const Line *line)
{
    if (is_text(line))
        return without_counts(line->text);
    const char *value = strchr(line->text, MARK_VALUE);
    return value && !(line->flags & LINE_ROW) && g_str_has_prefix(value + 1, " value=")
               ? g_strndup(line->text, (gsize)(strchr(value, MARK_VALUE_END) - line->text))
               : NULL;
}

static void find_texts_beside(Subjects *subjects)
{
    const GPtrArray *lines = subjects->view->lines;
    for (int side = 0; side < 2; side++) {
        subjects->beside[side] = g_new(int, lines->len + 1);
        int last = -1;
        for (guint step = 0; step < lines->len; step++) {
            int i = (int)(side ? lines->len - 1 - step : step);
            const Line *line = lines->pdata[i];
            subjects->beside[side][i] =
                last >= 0 && ((Line *)lines->pdata[last])->pane == line->pane ? last : -1;
            last = is_text(line) ? i : line->flags & LINE_ROW ? -1 : last;
        }
    }
}

Subjects *subjects_missing(const View *view, const View *other)
{
    g_autoptr(GHashTable) others = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < other->lines->len; i++) {
        char *subject = subject_of(other->lines->pdata[i]);
        if (subject)
            g_hash_table_add(others, subject);
    }
    Subjects *subjects = g_new(Subjects, 1);
    *subjects =
        (Subjects){view, g_new0(Missing, view->panes->len), g_new0(bool, view->lines->len + 1)};
    for (guint i = 0; i < view->lines->len; i++) {
        const Line *line = view->lines->pdata[i];
        g_autofree char *subject = subject_of(line);
        subjects->lines[i] = subject && !g_hash_table_contains(others, subject);
        subjects->panes[line->pane].texts += subjects->lines[i];
        subjects->panes[line->pane].headings += subjects->lines[i] && is_heading(line);
    }
    for (guint i = view->panes->len; i-- > 1;) {
        const Pane *pane = &g_array_index(view->panes, Pane, i);
        subjects->panes[pane->parent].texts += pane->apart ? 0 : subjects->panes[i].texts;
        subjects->panes[pane->parent].headings += pane->apart ? 0 : subjects->panes[i].headings;
    }
    find_texts_beside(subjects);
    return subjects;
}

void subjects_free(Subjects *subjects)
{
    g_free(subjects->panes);
    g_free(subjects->lines);
    g_free(subjects->beside[0]);
    g_free(subjects->beside[1]);
    g_free(subjects);
}

SubjectChange subjects_compare(const Subjects *lost, guint was, const Subjects *gained, guint now)
{
    Missing went = lost->panes[was], came = gained->panes[now];
    /* A dialog or a toast has so few words that any of them is its subject. */
    guint several = g_array_index(lost->view->panes, Pane, was).over ? 1 : 2;
    return went.headings && came.headings                   ? SUBJECT_RETITLED
           : went.texts >= several && came.texts >= several ? SUBJECT_REWORDED
                                                            : SUBJECT_KEPT;
}

bool subjects_changed_beside(const Subjects *lost, guint was, const Subjects *gained, guint now)
{
    for (int side = 0; side < 2; side++) {
        int went = lost->beside[side][was], came = gained->beside[side][now];
        if (went >= 0 && came >= 0 && lost->lines[went] && gained->lines[came])
            return true;
    }
    return false;
}

const char *subjects_text_beside(const Subjects *subjects, guint line, int step)
{
    int beside = subjects->beside[step > 0][line];
    return beside < 0 ? "" : ((Line *)subjects->view->lines->pdata[beside])->text;
}
