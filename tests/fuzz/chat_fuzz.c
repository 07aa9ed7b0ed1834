/* The panel's chats. A line of an input is a request of the extension's, {op}; an event of DSH's,
 * {seq}; or its question, {ask}. The whole is also tried as a stored chat, rules, and page notes.
 * Covers: src/panel/chat_ops.c src/panel/turn.c src/panel/transcript.c src/panel/markdown_tree.c
 * Covers: src/panel/workspaces.c src/task/notes.c */
#include "chat/broker.h"
#include "chat/workspaces.h"
#include "fuzz.h"
#include "store/site_notes.h"

#define ID "bh-00000000-0000-4000-8000-000000000000"
#define URL "https://shop.test/orders"

void begin_turn(Broker *, Transcript *) IN_PLACE_OF(hosts_deliver);
void begin_turn(Broker *broker G_GNUC_UNUSED, Transcript *chat)
{
    turn_begin(chat, "starting");
}

static void check_blocks(const json_t *blocks)
{
    size_t i;
    json_t *block;
    json_array_foreach (blocks, i, block) {
        const char *href = json_get_string(block, "href");
        g_assert_true(!href || g_regex_match_simple("^https?://", href, G_REGEX_CASELESS, 0));
        g_assert_true(json_is_string(block) || json_get_string(block, "tag"));
        check_blocks(json_object_get(block, "kids"));
    }
}

/* Once its turn has ended, what was stored of a chat is all of it. */
static void check_stored(Broker *broker, Transcript *chat)
{
    turn_end(chat, NULL, NULL);
    g_assert_true(broker_publish(broker, chat, NULL));
    for (int i = 0; i < (int)json_array_size(transcript_items(chat)); i++) {
        json_auto_t *shown = transcript_show(chat, i);
        fuzz_check_json(shown);
        if (json_member_is(shown, "type", "reply"))
            check_blocks(json_object_get(shown, "blocks"));
    }
    Transcript *again = transcript_new(broker->chats_dir, chat->id, json_object());
    g_assert_true(json_equal(transcript_items(again), transcript_items(chat)));
    transcript_free(again);
}

static void play(const json_t *lines)
{
    g_autofree char *dir = g_build_filename(fuzz_dir(), "chats", NULL);
    Broker broker = {(char *)fuzz_dir(), dir, transcripts_read(dir)};
    g_ptr_array_set_free_func(broker.chats, (GDestroyNotify)transcript_free);
    hosts_init(&broker);
    size_t i;
    json_t *line;
    json_array_foreach (lines, i, line) {
        Transcript *chat = broker.chats->len ? broker.chats->pdata[0] : NULL;
        GError *error = NULL;
        if (json_object_get(line, "op")) {
            json_auto_t *value = chat_ops_run(&broker, line, &error);
            if (fuzz_outcome(value, &error))
                fuzz_check_json(value);
        } else if (chat && json_object_get(line, "ask")) {
            turn_ask(chat, json_object_get(line, "ask"), true);
        } else if (chat) {
            turn_apply(chat, line);
        }
    }
    for (i = 0; i < broker.chats->len; i++)
        check_stored(&broker, broker.chats->pdata[i]);
    hosts_clear(&broker);
    g_ptr_array_unref(broker.chats);
}

/* A note that was taken is read back, whatever a person left in the file. */
static void check_notes(void)
{
    GError *error = NULL;
    if (!fuzz_outcome(notes_change(fuzz_dir(), URL, NULL, "the newest", &error), &error))
        return;
    g_autofree char *notes = notes_read(fuzz_dir(), URL, NULL);
    g_assert_nonnull(strstr(notes, "the newest"));
}

void fuzz_one(char *text, size_t size)
{
    json_auto_t *lines = fuzz_json_lines(text);
    play(lines);

    g_free(fuzz_write("workspaces.json", text, (gssize)size));
    g_free(fuzz_write("chats/" ID ".json", "{\"version\":1,\"phase\":\"working\"}", -1));
    g_free(fuzz_write("chats/" ID ".jsonl", text, (gssize)size));
    play(lines);

    g_free(fuzz_write(NOTES_FILE, text, (gssize)size));
    check_notes();
}
