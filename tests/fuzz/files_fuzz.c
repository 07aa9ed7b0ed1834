/* The files that bh keeps. An input is the content of each of them in turn.
 * Covers: src/store/lane_file.c src/task/lane_record.c src/store/audit.c src/flow/journal.c
 * Covers: src/store/secret_file.c src/pairing/pairing.c src/setup/dsh_patch.c src/setup/yaml_file.c
 */
#include "base/text_file.h"
#include "dispatch/dispatch.h"
#include "flow/journal.h"
#include "fuzz.h"
#include "pairing/pairing.h"
#include "setup/dsh_patch.h"
#include "store/audit.h"
#include "store/lane_file.h"
#include "store/secret_file.h"

/* Whatever was there, the lane works, and what it then stores can be read. */
static void check_state(const char *text, size_t size)
{
    g_free(fuzz_write("state-one.json", text, (gssize)size));
    g_autoptr(Settings) settings = settings_new_default(fuzz_dir());
    for (const char *const *action = (const char *[]){"status", "pause", NULL}; *action; action++) {
        json_auto_t *args = json_pack("{s:s}", "action", *action);
        json_auto_t *reply = dispatch_call("one", settings, "browser_task", args, (Caller){0});
        fuzz_check_reply(reply);
        g_assert_true(json_get_bool(reply, "ok", false) || **action == 'p');
    }
    dispatch_shutdown();
    const char *problem;
    json_decref(lane_file_read(fuzz_dir(), "one", &problem));
    g_assert_cmpstr(problem, ==, NULL);
}

static void check_secrets(const char *text, size_t size)
{
    g_free(fuzz_write("secrets.json", text, (gssize)size));
    g_free(fuzz_write("pairing.json", text, (gssize)size));
    GError *error = NULL;
    json_auto_t *secret = secret_file_find(fuzz_dir(), "shop", &error);
    fuzz_outcome(secret, &error);
    Pairing pairing;
    if (fuzz_outcome(pairing_read(fuzz_dir(), &pairing, &error), &error))
        g_assert_cmpuint(strlen(pairing.token), ==, TOKEN_CHARS);
}

/* What is added to a log that was left in any state is read back. */
static void check_logs(const char *text, size_t size)
{
    g_free(fuzz_write("audit.jsonl", text, (gssize)size));
    audit_add(fuzz_dir(), "fuzzed", json_pack("{s:s}", "what", "the newest"), NULL);
    json_auto_t *entries = audit_read(fuzz_dir(), "fuzzed", 1);
    g_assert_true(json_member_is(json_array_get(entries, 0), "what", "the newest"));

    g_autofree char *path = fuzz_write("rows.journal", text, (gssize)size);
    GError *error = NULL;
    Journal *journal = journal_open(path, false, &error);
    if (!fuzz_outcome(journal, &error))
        return;
    g_assert_true(journal_note(journal, "row", "sent", NULL));
    journal_free(journal);
    g_autoptr(Journal) again = journal_open(path, false, NULL);
    g_assert_cmpstr(journal_state(again, "row"), ==, "sent");
}

/* The block that is added is found, and can be taken out. */
static void check_patch(const char *text, size_t size)
{
    g_autofree char *path = fuzz_write("cordis.patch.yml", text, (gssize)size), *module = NULL;
    GError *error = NULL;
    g_autofree char *read = text_file_read(path, NULL, &error);
    if (!fuzz_outcome(read, &error))
        return;
    g_autofree char *added = dsh_patch_add(read, "the file", "/a b/index.js", &error);
    if (!fuzz_outcome(added, &error))
        return;
    g_assert_true(dsh_patch_find(added, "the file", &module, NULL) && module);
    g_autofree char *removed = dsh_patch_remove(added, "the file", &error);
    fuzz_outcome(removed, &error);
}

void fuzz_one(char *text, size_t size)
{
    check_state(text, size);
    check_secrets(text, size);
    check_logs(text, size);
    check_patch(text, size);
}
