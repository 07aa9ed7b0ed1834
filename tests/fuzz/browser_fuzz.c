/* Whole tool calls, against a browser that says anything. An input is a transcript (playback.h), in
 * which {tool, args, flags?, file?} makes a call. record.mjs writes the seeds.
 * Covers: src/page/[a-z]*.c src/page/[a-z]*[a-z]/[a-z]*.c src/tools/[a-z]*[a-z]/[a-z]*.c
 * Covers: src/dispatch/[a-z]*.c src/consent/[a-z]*.c src/trace/[a-z]*.c src/harvest/[a-z]*.c
 * Covers: src/flow/[a-z]*.c src/task/[a-z]*.c src/cdp/[a-z]*.c
 * Covers: src/browser/tabs.c src/browser/guard/guard.c src/browser/downloads.c
 * Covers: src/browser/guard/write_gate.c */
#include "browser/download_folder.h"
#include "dispatch/dispatch.h"
#include "fuzz.h"
#include "playback.h"

#define STORED "Zq7Xk2Vw9Jp4"

void store_secret(const char *) ORIGINAL(scrub_add);

/* A browser names the file that it has downloaded, which is then moved. */
char *find_in_scratch(const char *, GStrv, DownloadClues *) IN_PLACE_OF(download_find);
char *find_in_scratch(const char *told, GStrv folders G_GNUC_UNUSED,
                      DownloadClues *clues G_GNUC_UNUSED)
{
    return told ? fuzz_write("downloaded", "", 0) : NULL;
}

/* No setting that names a directory or an endpoint comes from the input. */
static Settings *settings_of(const json_t *call)
{
    static const char *const open[] = {"readOnly",       "writes",         "isolation",
                                       "allowedOrigins", "blockedOrigins", "dialogPolicy",
                                       "revealCookies",  "autoDiagnose",   "maxSnapshotNodes"};
    json_t *flags = json_pack("{s:s,s:s,s:b,s:i}", "stateDir", fuzz_dir(), "ws", "ws://played",
                              "tabGroups", false, "endpointCacheMs", 0);
    for (size_t i = 0; i < G_N_ELEMENTS(open); i++)
        json_object_set(flags, open[i], json_object_get(json_object_get(call, "flags"), open[i]));
    json_auto_t *source = json_pack("{s:o}", "flags", flags);
    return settings_resolve(source, NULL);
}

static void make_call(const json_t *call)
{
    g_autoptr(Settings) settings = settings_of(call);
    if (!settings)
        return;
    if (json_object_get(call, "file")) {
        g_autofree char *file = json_to_text(json_object_get(call, "file"));
        g_free(fuzz_write("logins/given.json", file, -1));
        g_free(fuzz_write("uploads/given.json", file, -1));
    }
    json_auto_t *reply = dispatch_call("one", settings, json_get_text(call, "tool"),
                                       json_object_get(call, "args"), (Caller){0});
    if (g_getenv("VERBOSE"))
        g_printerr("$ %s\n%s\n", json_get_text(call, "tool"), json_get_text(reply, "text"));
    fuzz_check_reply(reply);
    g_assert_nonnull(json_get_string(reply, "text"));
    json_object_del(reply, "image");
    g_autofree char *shown = json_to_text(reply);
    g_assert_null(strstr(shown, STORED));
}

void fuzz_one(char *text, size_t size G_GNUC_UNUSED)
{
    store_secret(STORED);
    g_free(fuzz_write("secrets.json",
                      "{\"version\":1,\"secrets\":{\"shop\":{\"origin\":\"http://127.0.0.1:8000\","
                      "\"value\":\"" STORED "\"}}}",
                      -1));
    json_auto_t *lines = fuzz_json_lines(text);
    playback_load(lines);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        if (json_object_get(json_array_get(lines, i), "tool")) {
            playback_seek(i);
            make_call(json_array_get(lines, i));
        }
    }
    dispatch_shutdown();
    playback_load(NULL);
}
