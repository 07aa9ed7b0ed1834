#include <glib/gstdio.h>

#include "chat/dsh_events.h"
#include "chat/markdown_tree.h"
#include "chat/turn.h"
#include "harvest/row_file.h"

#define ID "bh-00000000-0000-4000-8000-000000000000"

static void say(Transcript *chat, int seq, const char *text)
{
    json_auto_t *event =
        json_pack("{s:i,s:s,s:{s:{s:[{s:s,s:s}]}}}", "seq", seq, "type", "assistant/message",
                  "data", "message", "content", "type", "text", "text", text);
    dsh_events_apply(chat, event);
    json_auto_t *shown = NULL;
    chat->facts_changed = true;
    g_assert_true(transcript_save(chat, &shown, NULL));
}

static Transcript *reopen(Transcript *chat, const char *dir)
{
    transcript_free(chat);
    g_autoptr(GPtrArray) all = transcripts_read(dir);
    g_assert_cmpuint(all->len, ==, 1);
    return all->pdata[0];
}

static void test_torn_line_and_replay(void)
{
    g_autofree char *dir = g_dir_make_tmp("bh-transcript-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(dir, ID ".jsonl", NULL);
    Transcript *chat = transcript_new(dir, ID, json_object());
    say(chat, 1, "one");
    FILE *file = fopen(path, "a");
    g_assert_nonnull(file);
    fputs("\n{\"index\":1,\"seq\":2,\"item\":{\"ty", file);
    fclose(file);

    chat = reopen(chat, dir);
    say(chat, 1, "one");
    say(chat, 2, "two");
    chat = reopen(chat, dir);
    g_assert_cmpuint(json_array_size(transcript_items(chat)), ==, 2);
    g_assert_cmpstr(json_get_text(json_array_get(transcript_items(chat), 1), "text"), ==, "two");
    transcript_delete(chat);
    transcript_free(chat);
    g_assert_cmpint(g_rmdir(dir), ==, 0);
}

static void test_stored_once_the_disk_is_back(void)
{
    g_autofree char *dir = g_dir_make_tmp("bh-transcript-XXXXXX", NULL);
    g_assert_cmpint(g_rmdir(dir), ==, 0);
    Transcript *chat = transcript_new(dir, ID, json_object());
    turn_set_fact(chat, "title", json_string("Tea"));
    transcript_add(chat, json_pack("{s:s}", "text", "one"));
    json_auto_t *first = NULL, *second = NULL;
    g_assert_false(transcript_save(chat, &first, NULL));
    g_assert_cmpint(g_mkdir(dir, 0700), ==, 0);
    g_assert_true(transcript_save(chat, &second, NULL));
    g_assert_cmpuint(json_array_size(first), ==, 1);
    g_assert_cmpuint(json_array_size(second), ==, 0);

    chat = reopen(chat, dir);
    g_assert_cmpstr(json_get_text(chat->facts, "title"), ==, "Tea");
    g_assert_cmpstr(json_get_text(json_array_get(transcript_items(chat), 0), "text"), ==, "one");
    transcript_delete(chat);
    transcript_free(chat);
    g_assert_cmpint(g_rmdir(dir), ==, 0);
}

static void test_deep_markdown(void)
{
    g_autofree char *quotes = g_strnfill(20000, '>'), *text = g_strconcat(quotes, " core", NULL);
    json_auto_t *tree = markdown_tree(text);
    g_autofree char *flat = json_to_text(tree);
    g_assert_nonnull(strstr(flat, "core"));
    g_assert_cmpuint(strlen(flat), <, 2000);
}

static void test_marks_never_show(void)
{
    for (const char *const *piece = (const char *const[]){"http://", "*", "，*", "www.价", NULL};
         *piece; piece++) {
        g_autoptr(GString) text = g_string_new(NULL);
        while (text->len < 100000)
            g_string_append(text, *piece);
        json_auto_t *tree = markdown_tree(text->str);
        g_autofree char *flat = json_to_text(tree);
        g_assert_null(strstr(flat, "\U0010FFFD"));
    }
}

static void test_copied_figures_have_no_apostrophe(void)
{
    json_auto_t *rows = json_pack("[[s,s,s,s]]", "+86 138 0000", "-¥20", "-A1", "=1+1");
    g_autofree char *text = row_file_text(rows, true);
    g_assert_cmpstr(g_strchomp(text), ==, "\"+86 138 0000\"\t\"-¥20\"\t\"'-A1\"\t\"'=1+1\"");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/transcript/torn-line-and-replay", test_torn_line_and_replay);
    g_test_add_func("/transcript/stored-once-the-disk-is-back", test_stored_once_the_disk_is_back);
    g_test_add_func("/transcript/deep-markdown", test_deep_markdown);
    g_test_add_func("/transcript/marks", test_marks_never_show);
    g_test_add_func("/transcript/copied-figures", test_copied_figures_have_no_apostrophe);
    return g_test_run();
}
