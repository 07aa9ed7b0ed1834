/* The panel's chats. A line of an input is a request of the extension's, {op}; an event of DSH's,
 * {seq}; its question, {ask}; or an ACP agent's update. The whole is also tried as a stored chat,
 * rules, and page notes.
 * Covers: src/chat/chat_ops.c src/chat/turn.c src/chat/transcript.c src/chat/markdown_tree.c
 * Covers: src/chat/dsh_events.c src/chat/acp_updates.c src/chat/delivery.c
 * Covers: src/chat/workspaces.c src/store/site_notes.c */
#include "chat/acp_client.h"
#include "chat/acp_updates.h"
#include "chat/agent_list.h"
#include "chat/dsh_events.h"
#include "chat/dsh_hosts.h"
#include "chat/errand.h"
#include "chat/workspaces.h"
#include "fuzz.h"
#include "store/site_notes.h"

#define ID "bh-00000000-0000-4000-8000-000000000000"
#define URL "https://shop.test/orders"

/* So a turn begins, and no agent or errand is ever started for it. */
bool make_no_workspace(Transcript *) IN_PLACE_OF(turn_make_workspace);
bool make_no_workspace(Transcript *chat G_GNUC_UNUSED)
{
    return false;
}

json_t *find_dsh(const Settings *) IN_PLACE_OF(agent_list_find);
json_t *find_dsh(const Settings *settings G_GNUC_UNUSED)
{
    return json_pack("[{s:s,s:s}]", "id", AGENT_DSH, "name", "DSH");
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
    errands_init(&broker);
    dsh_hosts_init(&broker);
    acp_client_init(&broker);
    json_auto_t *memory = json_object();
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
        } else if (chat && json_object_get(line, "sessionUpdate")) {
            acp_updates_apply(chat, memory, line);
            if (!acp_updates_is_ours(memory, line))
                json_decref(acp_updates_card(chat, memory, line));
        } else if (chat) {
            dsh_events_apply(chat, line);
        }
    }
    for (i = 0; i < broker.chats->len; i++)
        check_stored(&broker, broker.chats->pdata[i]);
    errands_clear(&broker);
    acp_client_clear(&broker);
    dsh_hosts_clear(&broker);
    json_decref(broker.agents);
    g_ptr_array_unref(broker.chats);
}

/* A note that was taken is read back, whatever a person left in the file. */
static void check_notes(void)
{
    GError *error = NULL;
    if (!fuzz_outcome(site_notes_change(fuzz_dir(), URL, NULL, "the newest", &error), &error))
        return;
    g_autofree char *notes = site_notes_read(fuzz_dir(), URL, NULL);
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
