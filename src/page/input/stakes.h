/* stakes.h: what is at stake in a step, as its card shows it. */
#pragma once
#include "page/input/target.h"
#include "policy/card.h"

typedef struct {
    char *words; /* a line for each thing, for a person */
    char *sent;  /* those of the lines that say what the step would send: fields and chosen rows */
    bool has_fields;  /* one of them holds something */
    bool has_entries; /* the agent has entered something since the page last sent a step's write */
    CardPicture picture;
} Stakes;

static inline void stakes_clear(Stakes *stakes)
{
    g_free(stakes->words);
    g_free(stakes->sent);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stakes, stakes_clear)

/* The agent enters something in that field, which stays at stake until stakes_forget_entries. */
void stakes_note_entry(Page *page, const Target *field);
void stakes_forget_entries(Page *page);

/* Of a step on `control`, which may be NULL, in `document`. The fields may be in any frame. */
bool stakes_read(Page *page, Document *document, const Target *control, Stakes *stakes,
                 Deadline deadline, GError **error);
