/* What the extension can ask of the broker. docs/internals/extension-protocol.md has the table. */
#include "chat/acp_client.h"
#include "chat/agent_list.h"
#include "chat/chat_files.h"
#include "chat/chat_report.h"
#include "chat/delivery.h"
#include "chat/errand.h"
#include "chat/routines.h"
#include "chat/workspaces.h"
#include "dispatch/job.h"
#include "harvest/row_file.h"
#include "os/file.h"
#include "policy/url.h"
#include "store/audit.h"

enum {
    PROMPT_BYTES_MAX = 100000,
    ATTACHMENTS_MAX = 10,
};

static const char go_on[] = "The last turn ended early. Look at how things stand, then go on with "
                            "my last request. Repeat nothing that is done already.";

static json_t *list(Broker *broker, G_GNUC_UNUSED const json_t *request,
                    G_GNUC_UNUSED GError **error)
{
    broker_find_agents(broker);
    return broker_list(broker);
}

static Transcript *need_chat(const Broker *broker, const json_t *request, GError **error)
{
    Transcript *chat = broker_find(broker, json_get_text(request, "chat"));
    if (!chat)
        error_set(error, E_BAD_ARG, "that chat is gone; start a new one");
    return chat;
}

static bool check_idle(const Transcript *chat, GError **error)
{
    return !turn_is_running(chat) ||
           error_set(error, E_BAD_ARG, "that chat is busy; wait for it, or stop it");
}

static json_t *read_items(Broker *broker, const json_t *request, G_GNUC_UNUSED GError **error)
{
    Transcript *chat = broker_find(broker, json_get_text(request, "chat"));
    int end = chat ? (int)json_array_size(transcript_items(chat)) : 0;
    json_t *items = json_array();
    for (int i = end - CLAMP(json_get_int(request, "last", end), 0, end); i < end; i++)
        json_array_append_new(items, transcript_show(chat, i));
    return items;
}

static json_t *place(Broker *broker, const json_t *request, GError **error)
{
    json_auto_t *rules = workspaces_read(broker->state_dir, error);
    if (!rules)
        return NULL;
    g_autofree char *dir = workspaces_choose(rules, json_get_text(request, "url"));
    return json_pack("{s:o}", "workspace", json_text(dir));
}

/* The chat that `request` names, which is begun with `title` if it is new. */
static Transcript *find_or_create(Broker *broker, const json_t *request, const char *title,
                                  GError **error)
{
    const char *id = json_get_text(request, "chat");
    if (broker_find(broker, id))
        return broker_find(broker, id);
    if (!transcript_is_id(id)) {
        error_set(error, E_BAD_ARG, "a chat's id is bh- and a UUID");
        return NULL;
    }
    json_auto_t *where = place(broker, json_object_get(request, "page"), error);
    if (!where)
        return NULL;
    g_autofree char *site = url_site(json_get_text(json_object_get(request, "page"), "url"));
    file_make_folder(broker->chats_dir);
    Transcript *chat = transcript_new(broker->chats_dir, id,
                                      json_pack("{s:s,s:s,s:s*}", "title", "", "workspace",
                                                json_get_text(where, "workspace"), "site", site));
    turn_set_title(chat, title);
    if (agent_list_get(broker->agents, json_get_text(request, "agent")))
        delivery_choose(broker, chat, json_get_text(request, "agent"));
    g_ptr_array_add(broker->chats, chat);
    return chat;
}

/* The prompt is stored before it is acknowledged. */
static json_t *send_prompt(Broker *broker, Transcript *chat, const char *id, const json_t *words,
                           const json_t *request, GError **error)
{
    json_t *prompt =
        json_pack("{s:s,s:s,s:O*,s:O*}", "id", id, "text", json_get_string(words, "text") ?: go_on,
                  "attachments", json_object_get(words, "attachments"), "page",
                  json_object_get(request, "page"));
    return delivery_send(broker, chat, prompt, error) ? json_object() : NULL;
}

static json_t *prompt(Broker *broker, const json_t *request, GError **error)
{
    const char *id = json_get_text(request, "prompt"), *text = json_get_text(request, "text");
    json_t *attachments = json_object_get(request, "attachments");
    if (!*id || !*text || strlen(text) > PROMPT_BYTES_MAX ||
        json_array_size(attachments) > ATTACHMENTS_MAX) {
        error_set(error, E_LIMIT, "a prompt has up to %d bytes and %d attachments; send less",
                  PROMPT_BYTES_MAX, ATTACHMENTS_MAX);
        return NULL;
    }
    Transcript *chat = find_or_create(broker, request, text, error);
    /* Its acknowledgement was lost, and the draft was sent again. */
    if (chat && transcript_find(chat, "prompt", "id", id) >= 0)
        return json_object();
    return chat ? send_prompt(broker, chat, id, request, request, error) : NULL;
}

/* Sends the unsent `prompt` that is named, or else the last turn's; or tells the agent to go on. */
static json_t *again(Broker *broker, const json_t *request, GError **error)
{
    Transcript *chat = need_chat(broker, request, error);
    const char *named = json_get_string(request, "prompt");
    if (!chat || (!named && !check_idle(chat, error)))
        return NULL;
    const char *id = named ?: json_get_text(json_object_get(chat->facts, "pending"), "id");
    json_t *items = transcript_items(chat);
    const json_t *item = json_array_get(items, transcript_find(chat, "prompt", "id", id));
    bool unsent = json_member_is(item, "state", "unsent");
    int last = (int)json_array_size(items) - 1;
    if (named && !unsent)
        return json_object();
    if (json_member_is(json_array_get(items, last), "type", "notice"))
        transcript_update(chat, last, json_pack("{s:b}", "hidden", true));
    g_autofree char *uuid = g_uuid_string_random(),
                    *unshown = g_strconcat(TURN_UNSHOWN, uuid, NULL);
    return send_prompt(broker, chat, unsent ? id : unshown, unsent ? item : NULL, request, error);
}

/* Sets the chat's `agent` or `model`, if one is given. Answers with the models that it has. */
static json_t *choose(Broker *broker, const json_t *request, GError **error)
{
    Transcript *chat = need_chat(broker, request, error);
    const char *agent = json_get_string(request, "agent"),
               *model = json_get_string(request, "model");
    if (!chat || ((agent || model) && !check_idle(chat, error)))
        return NULL;
    if (agent && agent_list_get(broker->agents, agent))
        delivery_choose(broker, chat, agent);
    if (model)
        turn_set_fact(chat, "model", json_string(model));
    const json_t *models = json_object_get(chat->facts, "models");
    return json_pack("{s:O*,s:s*}", "models", json_object_get(models, "options"), "model",
                     json_get_string(chat->facts, "model") ?: json_get_string(models, "current"));
}

static json_t *run_routine(Broker *broker, const json_t *request, GError **error)
{
    Transcript *chat = find_or_create(
        broker, request, json_get_text(json_object_get(request, "plan"), "name"), error);
    return chat && check_idle(chat, error) && routines_run(broker, chat, request, error)
               ? json_object()
               : NULL;
}

static json_t *save_routine(Broker *broker, const json_t *request, GError **error)
{
    Transcript *chat = need_chat(broker, request, error);
    if (!chat || !check_idle(chat, error))
        return NULL;
    routines_save(broker, chat, request);
    return json_object();
}

static json_t *save_report(Broker *broker, const json_t *request, GError **error)
{
    Transcript *chat = need_chat(broker, request, error);
    if (!chat || !check_idle(chat, error))
        return NULL;
    chat_report_save(broker, chat);
    return json_object();
}

static json_t *stop(Broker *broker, const json_t *request, GError **error)
{
    Transcript *chat = need_chat(broker, request, error);
    if (chat && turn_is_running(chat))
        delivery_cancel(broker, chat);
    g_autofree char *lane = chat ? broker_lane(chat) : NULL;
    if (lane)
        jobs_stop_pending(lane, NULL);
    return chat ? json_object() : NULL;
}

/* `answer` is "once" or "deny" for an approval, and DSH's list of answers for questions. */
static json_t *reply(Broker *broker, const json_t *request, GError **error)
{
    Transcript *chat = need_chat(broker, request, error);
    if (!chat)
        return NULL;
    const char *id = json_get_text(request, "request");
    json_t *answer = json_object_get(request, "answer");
    bool answers = json_is_array(answer);
    const json_t *item = json_array_get(
        transcript_items(chat), transcript_find(chat, answers ? "question" : "approval", "id", id));
    if (!json_member_is(item, "state", "asked") || !json_member_is(item, "from", "dsh"))
        return json_object();
    const char *choice = json_member_is(request, "answer", "once") ? "once" : "deny";
    delivery_answer(broker, chat, id, answers ? json_incref(answer) : json_string(choice));
    turn_settle(chat, id, answers ? "answered" : choice, answers ? answer : NULL);
    broker->list_changed = true;
    return json_object();
}

static json_t *forget(Broker *broker, const json_t *request, GError **error)
{
    Transcript *chat = need_chat(broker, request, error);
    if (!chat || !check_idle(chat, error))
        return NULL;
    acp_client_dismiss(broker, chat);
    errands_spend_lane(broker, chat);
    transcript_delete(chat);
    g_ptr_array_remove(broker->chats, chat);
    broker->list_changed = true;
    return json_object();
}

static const json_t *item_of(Transcript *chat, const json_t *request)
{
    return json_array_get(transcript_items(chat), json_get_int(request, "index", 0));
}

static json_t *file(Broker *broker, const json_t *request, GError **error)
{
    Transcript *chat = need_chat(broker, request, error);
    return chat ? chat_files_read(chat, item_of(chat, request), error) : NULL;
}

static json_t *glance(Broker *broker, const json_t *request, GError **error)
{
    Transcript *chat = need_chat(broker, request, error);
    return chat ? chat_files_glance(item_of(chat, request), error) : NULL;
}

static json_t *table(G_GNUC_UNUSED Broker *broker, const json_t *request,
                     G_GNUC_UNUSED GError **error)
{
    g_autofree char *text =
        row_file_text(json_object_get(request, "rows"), json_get_bool(request, "tabs", false));
    return json_string(text);
}

static json_t *rules(Broker *broker, const json_t *request, GError **error)
{
    const json_t *wanted = json_object_get(request, "store");
    json_auto_t *stored = wanted ? workspaces_read(broker->state_dir, NULL) : NULL;
    /* Another Settings tab may have saved since this one loaded. */
    if (stored && json_object_get(request, "base") &&
        !json_equal(stored, json_object_get(request, "base")))
        return json_pack("{s:{s:i,s:s},s:O}", "mistake", "row", -1, "field", "changed", "stored",
                         stored);
    json_t *mistake = workspaces_check(wanted) ?: workspaces_find_file(wanted);
    if (mistake)
        return json_pack("{s:o}", "mistake", mistake);
    return wanted && !workspaces_write(broker->state_dir, wanted, error)
               ? NULL
               : workspaces_read(broker->state_dir, error);
}

static json_t *read_log(Broker *broker, G_GNUC_UNUSED const json_t *request,
                        G_GNUC_UNUSED GError **error)
{
    enum { ENTRIES_SHOWN = 200 };
    return audit_read(broker->state_dir, NULL, ENTRIES_SHOWN);
}

static json_t *add_to_log(Broker *broker, const json_t *request, GError **error)
{
    const char *event = json_get_text(request, "event");
    if (!audit_is_users_event(event)) {
        error_set(error, E_BAD_ARG, "the extension is of another version; run `bh pair` again");
        return NULL;
    }
    /* What the user did while the daemon was down comes later, with its own time. */
    g_autoptr(GDateTime) at = g_date_time_new_from_iso8601(json_get_text(request, "at"), NULL);
    json_t *entry =
        json_pack("{s:s,s:s*,s:s*,s:s*,s:s,s:s}", "event", event, "at",
                  at ? json_get_text(request, "at") : NULL, "who", json_get_filled(request, "who"),
                  "site", json_get_filled(request, "site"), "what", "", "outcome", "ok");
    return audit_add(broker->state_dir, json_get_text(request, "task"), entry, error)
               ? json_object()
               : NULL;
}

json_t *chat_ops_run(Broker *broker, const json_t *request, GError **error)
{
    static const struct {
        const char *name;
        json_t *(*run)(Broker *broker, const json_t *request, GError **error);
    } ops[] = {
        {"list", list},
        {"items", read_items},
        {"place", place},
        {"prompt", prompt},
        {"again", again},
        {"stop", stop},
        {"reply", reply},
        {"forget", forget},
        {"image", file},
        {"glance", glance},
        {"attach", chat_files_attach},
        {"choose", choose},
        {"routines", routines_list},
        {"preview", routines_preview},
        {"runRoutine", run_routine},
        {"saveRoutine", save_routine},
        {"saveReport", save_report},
        {"table", table},
        {"rules", rules},
        {"log", read_log},
        {"addToLog", add_to_log},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ops); i++)
        if (json_member_is(request, "op", ops[i].name))
            return ops[i].run(broker, request, error);
    error_set(error, E_BAD_ARG, "the extension is of another version; run `bh pair` again");
    return NULL;
}
