/* transcript.h: one chat as the panel shows it: facts about it, and a list of items that only
 * grows. An item is named by its index, so sending one twice shows it once. For one thread.
 * docs/internals/extension-protocol.md has the items and the files. */
#pragma once
#include "base/error.h"
#include "base/json.h"

typedef struct {
    char *id;
    json_t *facts;  /* whoever changes it sets `facts_changed` */
    json_int_t seq; /* of the last event of DSH's that the items show, or -1 */
    int streaming;  /* the index of the reply that is growing, or -1 */
    bool facts_changed;
    gint64 heard_us; /* when an item last changed, but for the user's own */

    /* Private. */
    char *stem;
    json_t *items;   /* NULL until they are needed */
    GArray *changed; /* of indexes */
    GString *text, *reasoning;
    GString *unwritten; /* lines that the disk has not taken yet */
    gint64 kept_us;     /* when the growing reply was last stored */
    bool unkept;        /* it has grown since */
} Transcript;

/* Whether `id` can name a chat, which is a DSH session too: "bh-" and a UUID. */
bool transcript_is_id(const char *id);

/* Takes `facts`. Nothing is written until transcript_save. */
Transcript *transcript_new(const char *dir, const char *id, json_t *facts);
void transcript_free(Transcript *transcript);

/* Every chat in `dir`, in an array that does not own them. One of another version is left out. */
GPtrArray *transcripts_read(const char *dir);

void transcript_delete(const Transcript *transcript);

/* Borrowed. Reads them if need be, which also sets `seq`. */
json_t *transcript_items(Transcript *transcript);

/* Takes `item`, and returns its index. */
int transcript_add(Transcript *transcript, json_t *item);

/* Takes `members`, and sets them in that item. */
void transcript_update(Transcript *transcript, int index, json_t *members);

/* The index of the last item of that type whose member `key` is `value`, or -1. */
int transcript_find(Transcript *transcript, const char *type, const char *key, const char *value);

/* Adds to the reply that is growing, which is begun if there is none. */
void transcript_stream(Transcript *transcript, const char *text, const char *reasoning);

/* Ends that reply. `text` and `reasoning` replace what was streamed, unless they are NULL. A reply
 * that is left with nothing is hidden. */
void transcript_end_reply(Transcript *transcript, const char *text, const char *reasoning);

/* An item with its `index`, and a reply's Markdown as `blocks`. */
json_t *transcript_show(Transcript *transcript, int index);

/* The size of the reply that is growing. */
size_t transcript_streamed_bytes(const Transcript *transcript);

/* Stores what has changed. `*shown` gets those items, whether or not they could be stored. What
 * could not be is tried again at the next call. */
bool transcript_save(Transcript *transcript, json_t **shown, GError **error);
