#include "chat/turn.h"

#include <errno.h>

#include "base/clock.h"
#include "base/text.h"
#include "os/file.h"
#include "policy/redact.h"

enum { SUBJECT_CHARS = 80, RESULT_CHARS = 2000, TITLE_CHARS = 60, QUIET_MS = 25000 };

void turn_set_fact(Transcript *chat, const char *key, json_t *value)
{
    json_auto_t *taken = value;
    const json_t *before = json_object_get(chat->facts, key);
    if (before == value || json_equal(before, value))
        return;
    if (value)
        json_object_set(chat->facts, key, value);
    else
        json_object_del(chat->facts, key);
    chat->facts_changed = true;
}

void turn_note_tab(Transcript *chat, const json_t *page)
{
    if (json_get_string(page, "targetId"))
        turn_set_fact(chat, "targetId", json_string(json_get_text(page, "targetId")));
}

bool turn_is_running(const Transcript *chat)
{
    return json_get_string(chat->facts, "phase") != NULL;
}

void turn_begin(Transcript *chat, const char *phase)
{
    chat->heard_us = clock_now_us();
    turn_set_fact(chat, "phase", json_string(phase));
    turn_set_fact(chat, "updatedAt", json_integer(g_get_real_time() / 1000));
}

bool turn_make_workspace(Transcript *chat)
{
    const char *workspace = json_get_text(chat->facts, "workspace");
    if (file_make_folder(workspace))
        return true;
    g_autofree char *why = g_strdup_printf("%s: %s", workspace, g_strerror(errno));
    turn_end(chat, "noWorkspace", why);
    return false;
}

static json_t *cut(const char *text, glong max_chars)
{
    const char *end = text;
    while (*end && max_chars-- > 0)
        end = g_utf8_next_char(end);
    return json_format("%.*s%s", (int)(end - text), text, *end ? "…" : "");
}

void turn_set_title(Transcript *chat, const char *title)
{
    g_autofree char *words = text_collapse(title);
    if (*words)
        turn_set_fact(chat, "title", cut(words, TITLE_CHARS));
}

bool turn_accept_prompt(Transcript *chat, const char *id)
{
    int index = transcript_find(chat, "prompt", "id", id);
    transcript_update(chat, index, json_pack("{s:s}", "state", "sent"));
    const json_t *pending = json_object_get(chat->facts, "pending");
    if (json_member_is(pending, "id", id)) {
        json_object_update(chat->facts, json_object_get(pending, "told"));
        turn_set_fact(chat, "recap", NULL);
        turn_set_fact(chat, "pending", NULL);
    }
    return index >= 0;
}

/* Never what is typed, which may be a secret. */
static json_t *subject_of(const json_t *args)
{
    static const char *const keys[] = {"description", "url",   "key",     "file_path",
                                       "path",        "query", "pattern", "name"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *redacted = redact_text(json_get_text(args, keys[i]));
        g_autofree char *words = text_collapse(redacted);
        if (*words)
            return cut(words, SUBJECT_CHARS);
    }
    return NULL;
}

void turn_begin_step(Transcript *chat, const char *id, const char *tool, const json_t *args)
{
    transcript_end_reply(chat, NULL, NULL);
    transcript_add(chat, json_pack("{s:s,s:s,s:s,s:s*,s:o*,s:s}", "type", "tool", "id", id, "tool",
                                   tool, "action", json_get_string(args, "action"), "subject",
                                   subject_of(args), "state", "running"));
}

/* The name in a headline such as `clicked e7 button "Save"`. */
static json_t *name_acted_on(const char *changes)
{
    const char *quote = changes + strcspn(changes, "\"\n");
    json_auto_t *name =
        *quote == '"' ? json_loads(quote, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    return json_is_string(name) ? cut(json_string_value(name), SUBJECT_CHARS) : NULL;
}

static void lapse(Transcript *chat, int index)
{
    const json_t *item = json_array_get(transcript_items(chat), index);
    const char *state = json_member_is(item, "state", "asked")     ? "lapsed"
                        : json_member_is(item, "state", "running") ? "stopped"
                        : json_member_is(item, "state", "sending") ? "unsent"
                                                                   : NULL;
    if (state)
        transcript_update(chat, index, json_pack("{s:s}", "state", state));
}

void turn_end_step(Transcript *chat, const char *id, const char *text, StepEnd end)
{
    static const char *const states[] = {[STEP_DONE] = "done",
                                         [STEP_FAILED] = "failed",
                                         [STEP_STOPPED] = "stopped",
                                         [STEP_SKIPPED] = "skipped"};
    int index = transcript_find(chat, "tool", "id", id);
    const json_t *items = transcript_items(chat), *item = json_array_get(items, index);
    const char *tool = json_get_text(item, "tool");
    bool ours = g_str_has_prefix(tool, "page_") && !g_str_equal(tool, "page_eval");
    json_auto_t *value = ours ? json_loads(text, JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    const char *told = json_get_string(value, "changes")
                           ?: json_get_string(value, "visibleText")
                           ?: json_get_string(value, "path") ?: text;
    bool failed = end == STEP_FAILED || !json_get_bool(value, "ok", true);
    const char *state =
        !failed                                       ? states[end]
        : g_str_has_prefix(told, "E_APPROVAL_DENIED") ? "denied"
        : g_str_has_prefix(told, "E_CANCELLED") || g_str_has_prefix(told, "E_STOPPED_BY_USER")
            ? "stopped"
            : "failed";
    bool names = g_str_equal(tool, "page_act") && !json_member_is(item, "action", "key");
    transcript_update(
        chat, index,
        json_pack("{s:s,s:o,s:o*,s:s*}", "state", state, "result", cut(told, RESULT_CHARS),
                  "subject", names ? name_acted_on(json_get_text(value, "changes")) : NULL, "image",
                  g_str_equal(tool, "page_screenshot") ? json_get_string(value, "path") : NULL));
    if (json_get_string(value, "tabId"))
        turn_set_fact(chat, "targetId", json_incref(json_object_get(value, "tabId")));
    /* A request of ours ends with its call. An agent withdraws its own. */
    for (int i = index + 1; item && i < (int)json_array_size(items); i++)
        if (json_member_is(json_array_get(items, i), "from", "bh"))
            lapse(chat, i);
}

void turn_note_acted(Transcript *chat, const char *tool, const char *acted)
{
    const json_t *items = transcript_items(chat);
    for (int i = (int)json_array_size(items); i-- > 0;) {
        const json_t *item = json_array_get(items, i);
        if (json_member_is(item, "tool", tool) && !json_member_is(item, "state", "skipped")) {
            transcript_update(chat, i, json_pack("{s:s}", "acted", acted));
            return;
        }
    }
}

void turn_add_file(Transcript *chat, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    int earlier = transcript_find(chat, "file", "path", path);
    transcript_update(chat, earlier, json_pack("{s:b}", "hidden", true));
    transcript_add(chat, json_pack("{s:s,s:s,s:s}", "type", "file", "path", path, "name", name));
}

const char *turn_name_failure(const char *message)
{
    static const char *const causes[][2] = {
        {"model.{0,60}(not.exist|not.found)|(unknown|invalid|unsupported|no such).model",
         "badModel"},
        {"\\b401\\b|unauthori[sz]ed|api.key", "agentKey"},
        {"\\b402\\b|insufficient.(balance|quota|credit)", "noCredit"},
        {"\\b429\\b|rate.limit|overloaded", "modelBusy"},
        {"\\b4\\d\\d\\b|invalid.request|context.(length|window)", "modelRefused"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
        if (g_regex_match_simple(causes[i][0], message, G_REGEX_CASELESS, 0))
            return causes[i][1];
    return "modelFailed";
}

static bool is_open(const json_t *item)
{
    return json_member_is(item, "state", "running") || json_member_is(item, "state", "asked");
}

void turn_check_quiet(Transcript *chat)
{
    if (!turn_is_running(chat) || json_member_is(chat->facts, "phase", "starting"))
        return;
    bool quiet = clock_now_us() - chat->heard_us > (gint64)QUIET_MS * 1000;
    for (size_t i = 0; quiet && i < json_array_size(transcript_items(chat)); i++)
        quiet = !is_open(json_array_get(chat->items, i));
    turn_set_fact(chat, "phase", json_string(quiet ? "quiet" : "working"));
}

void turn_retract_interruption(Transcript *chat)
{
    int last = (int)json_array_size(transcript_items(chat)) - 1;
    const json_t *item = json_array_get(chat->items, last);
    if (!json_member_is(item, "code", "interrupted") || json_object_get(item, "hidden"))
        return;
    transcript_update(chat, last, json_pack("{s:b}", "hidden", true));
    /* DSH tells a reply whole when it ends. */
    if (json_object_get(json_array_get(chat->items, last - 1), "cut"))
        transcript_update(chat, last - 1, json_pack("{s:b}", "hidden", true));
}

void turn_end(Transcript *chat, const char *code, const char *detail)
{
    transcript_update(chat, chat->streaming, json_pack("{s:b}", "cut", true));
    transcript_end_reply(chat, NULL, NULL);
    for (int i = 0; i < (int)json_array_size(transcript_items(chat)); i++)
        lapse(chat, i);
    /* What was written for a turn that would go well is not sent after one that did not. */
    for (int i = 0; code && i < (int)json_array_size(chat->items); i++)
        if (json_member_is(json_array_get(chat->items, i), "state", "queued"))
            transcript_update(chat, i, json_pack("{s:s}", "state", "unsent"));
    if (code)
        turn_set_fact(chat, "queue", NULL);
    g_autofree char *redacted = detail ? redact_text(detail) : NULL;
    if (code)
        transcript_add(chat, json_pack("{s:s,s:s,s:o*}", "type", "notice", "code", code, "detail",
                                       redacted ? cut(redacted, RESULT_CHARS) : NULL));
    turn_set_fact(chat, "routine", NULL);
    turn_set_fact(chat, "phase", NULL);
}

static int find_request(Transcript *chat, const char *id)
{
    return MAX(transcript_find(chat, "approval", "id", id),
               transcript_find(chat, "question", "id", id));
}

void turn_ask(Transcript *chat, const json_t *request, bool from_agent)
{
    const char *id = json_get_text(request, "id");
    json_t *card = json_object_get(request, "card");
    turn_retract_interruption(chat);
    if (find_request(chat, id) < 0)
        transcript_add(chat,
                       json_pack("{s:s,s:s,s:s,s:O*,s:O*}", "type", card ? "approval" : "question",
                                 "id", id, "from", from_agent ? "dsh" : "bh", "card", card,
                                 "questions", json_object_get(request, "questions")));
    turn_settle(chat, id, "asked", NULL);
}

void turn_settle(Transcript *chat, const char *id, const char *state, json_t *answers)
{
    transcript_update(chat, find_request(chat, id),
                      json_pack("{s:s,s:O*}", "state", state, "answers", answers));
}
