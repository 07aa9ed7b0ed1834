#include "chat/transcript.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "base/clock.h"
#include "chat/markdown_tree.h"
#include "os/fd.h"
#include "os/file.h"

enum { TRANSCRIPT_VERSION = 1, KEEP_GROWING_MS = 2000 };

#define ID_PREFIX "bh-"
#define FACTS ".json"
#define ITEMS ".jsonl"

bool transcript_is_id(const char *id)
{
    return g_str_has_prefix(id, ID_PREFIX) && g_uuid_string_is_valid(id + strlen(ID_PREFIX));
}

Transcript *transcript_new(const char *dir, const char *id, json_t *facts)
{
    Transcript *transcript = g_new(Transcript, 1);
    json_object_set_new(facts, "version", json_integer(TRANSCRIPT_VERSION));
    *transcript = (Transcript){
        .id = g_strdup(id),
        .facts = facts,
        .seq = -1,
        .stem = g_build_filename(dir, id, NULL),
        .changed = g_array_new(FALSE, FALSE, sizeof(int)),
        .streaming = -1,
        .text = g_string_new(NULL),
        .reasoning = g_string_new(NULL),
        .unwritten = g_string_new(NULL),
    };
    return transcript;
}

void transcript_free(Transcript *transcript)
{
    g_free(transcript->id);
    g_free(transcript->stem);
    json_decref(transcript->facts);
    json_decref(transcript->items);
    g_array_unref(transcript->changed);
    g_string_free(transcript->text, TRUE);
    g_string_free(transcript->reasoning, TRUE);
    g_string_free(transcript->unwritten, TRUE);
    g_free(transcript);
}

GPtrArray *transcripts_read(const char *dir)
{
    GPtrArray *all = g_ptr_array_new();
    g_autoptr(GDir) listing = g_dir_open(dir, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *id = g_strndup(name, strcspn(name, "."));
        if (!transcript_is_id(id) || !g_str_equal(name + strlen(id), FACTS))
            continue;
        g_autofree char *path = g_build_filename(dir, name, NULL);
        json_auto_t *facts = json_load_file(path, 0, NULL);
        if (json_get_int(facts, "version", 0) == TRANSCRIPT_VERSION)
            g_ptr_array_add(all, transcript_new(dir, id, json_incref(facts)));
    }
    return all;
}

void transcript_delete(const Transcript *transcript)
{
    g_autofree char *facts = g_strconcat(transcript->stem, FACTS, NULL);
    g_autofree char *items = g_strconcat(transcript->stem, ITEMS, NULL);
    g_unlink(facts);
    g_unlink(items);
}

/* A later line replaces an earlier one. A line that a crash cut short is passed over. */
static void read_line(Transcript *transcript, const char *line, size_t size)
{
    enum { WIDEST_GAP = 1000 };
    json_auto_t *record = json_loadb(line, size, 0, NULL);
    json_t *item = json_object_get(record, "item");
    size_t index = json_get_int(record, "index", 0);
    if (!json_is_object(item) || index > json_array_size(transcript->items) + WIDEST_GAP)
        return;
    while (json_array_size(transcript->items) <= index)
        json_array_append_new(transcript->items, json_pack("{s:b}", "hidden", true));
    json_array_set(transcript->items, index, item);
    transcript->seq = json_integer_value(json_object_get(record, "seq"));
}

json_t *transcript_items(Transcript *transcript)
{
    if (transcript->items)
        return transcript->items;
    transcript->items = json_array();
    g_autofree char *path = g_strconcat(transcript->stem, ITEMS, NULL), *text = NULL;
    size_t size = 0;
    g_file_get_contents(path, &text, &size, NULL);
    /* A power cut can leave zeros in the middle of the file. */
    for (const char *line = text, *end; line && line < text + size; line = end + 1) {
        end = line + strcspn(line, "\n");
        read_line(transcript, line, end - line);
    }
    return transcript->items;
}

static void mark(Transcript *transcript, int index)
{
    if (!json_member_is(json_array_get(transcript->items, index), "type", "prompt"))
        transcript->heard_us = clock_now_us();
    for (guint i = transcript->changed->len; i-- > 0;)
        if (g_array_index(transcript->changed, int, i) == index)
            return;
    g_array_append_val(transcript->changed, index);
}

int transcript_add(Transcript *transcript, json_t *item)
{
    int index = (int)json_array_size(transcript_items(transcript));
    json_array_append_new(transcript->items, item);
    mark(transcript, index);
    return index;
}

void transcript_update(Transcript *transcript, int index, json_t *members)
{
    if (json_object_update_new(json_array_get(transcript_items(transcript), index), members) == 0)
        mark(transcript, index);
}

int transcript_find(Transcript *transcript, const char *type, const char *key, const char *value)
{
    int index = (int)json_array_size(transcript_items(transcript));
    while (index-- > 0) {
        const json_t *item = json_array_get(transcript->items, index);
        if (json_member_is(item, "type", type) && json_member_is(item, key, value))
            break;
    }
    return index;
}

void transcript_stream(Transcript *transcript, const char *text, const char *reasoning)
{
    if (!*text && !*reasoning)
        return;
    if (transcript->streaming < 0)
        transcript->streaming =
            transcript_add(transcript, json_pack("{s:s,s:b}", "type", "reply", "streaming", true));
    g_string_append(transcript->text, text);
    g_string_append(transcript->reasoning, reasoning);
    mark(transcript, transcript->streaming);
    transcript->unkept = true;
}

static json_t *streamed(const Transcript *transcript, bool streaming)
{
    return json_pack("{s:s,s:s,s:b}", "text", transcript->text->str, "reasoning",
                     transcript->reasoning->str, "streaming", streaming);
}

void transcript_end_reply(Transcript *transcript, const char *text, const char *reasoning)
{
    if (text) {
        g_string_truncate(transcript->text, 0);
        g_string_truncate(transcript->reasoning, 0);
        transcript_stream(transcript, text, reasoning);
    }
    transcript_update(transcript, transcript->streaming, streamed(transcript, false));
    if (!transcript_streamed_bytes(transcript))
        transcript_update(transcript, transcript->streaming, json_pack("{s:b}", "hidden", true));
    transcript->streaming = -1;
    g_string_truncate(transcript->text, 0);
    g_string_truncate(transcript->reasoning, 0);
}

json_t *transcript_show(Transcript *transcript, int index)
{
    json_t *shown = json_copy(json_array_get(transcript_items(transcript), index));
    json_object_set_new(shown, "index", json_integer(index));
    if (index == transcript->streaming)
        json_object_update_new(shown, streamed(transcript, true));
    if (json_member_is(shown, "type", "reply")) {
        json_object_set_new(shown, "blocks", markdown_tree(json_get_text(shown, "text")));
        json_object_del(shown, "text");
    }
    return shown;
}

size_t transcript_streamed_bytes(const Transcript *transcript)
{
    return transcript->text->len + transcript->reasoning->len;
}

static bool append_lines(const Transcript *transcript, const GString *lines, GError **error)
{
    g_autofree char *path = g_strconcat(transcript->stem, ITEMS, NULL);
    errno = ENOSPC; /* what a short write means */
    AUTO_FD int fd = file_open(path, OPEN_CREATE | OPEN_APPEND);
    return (fd >= 0 && fd_write_all(fd, lines->str, lines->len)) ||
           error_set(error, E_IO, "cannot write %s (%s); check the disk's space", path,
                     g_strerror(errno));
}

static bool write_facts(const Transcript *transcript, GError **error)
{
    g_autofree char *path = g_strconcat(transcript->stem, FACTS, NULL);
    g_autofree char *text = json_to_text(transcript->facts);
    return file_save(path, text, -1, SAVE_WHOLE, error);
}

/* Takes `item`. */
static void add_line(Transcript *transcript, int index, json_t *item)
{
    json_auto_t *record =
        json_pack("{s:i,s:I,s:o}", "index", index, "seq", transcript->seq, "item", item);
    g_autofree char *line = json_to_text(record);
    /* The break comes first, and so ends a line that a crash left open. */
    g_string_append_printf(transcript->unwritten, "\n%s", line);
}

/* Now and then it is stored as a reply that was cut off, which it is if the daemon is killed. */
static void keep_growing_reply(Transcript *transcript)
{
    if (transcript->streaming < 0 || !transcript->unkept ||
        clock_now_us() - transcript->kept_us < (gint64)KEEP_GROWING_MS * 1000)
        return;
    json_t *item = streamed(transcript, false);
    json_object_update_new(item, json_pack("{s:s,s:b}", "type", "reply", "cut", true));
    add_line(transcript, transcript->streaming, item);
    transcript->kept_us = clock_now_us();
    transcript->unkept = false;
}

bool transcript_save(Transcript *transcript, json_t **shown, GError **error)
{
    *shown = json_array();
    GString *lines = transcript->unwritten;
    for (guint i = 0; i < transcript->changed->len; i++) {
        int index = g_array_index(transcript->changed, int, i);
        json_array_append_new(*shown, transcript_show(transcript, index));
        if (index != transcript->streaming)
            add_line(transcript, index, json_incref(json_array_get(transcript->items, index)));
    }
    keep_growing_reply(transcript);
    g_array_set_size(transcript->changed, 0);
    if (lines->len && !append_lines(transcript, lines, error))
        return false;
    g_string_truncate(lines, 0);
    if (transcript->facts_changed && !write_facts(transcript, error))
        return false;
    transcript->facts_changed = false;
    return true;
}
