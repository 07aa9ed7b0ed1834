/* What the extension can ask of the broker. docs/extension-protocol.md has the table. */
#include "base/text.h"
#include "chat/broker.h"
#include "chat/workspaces.h"
#include "harvest/row_file.h"
#include "policy/url.h"
#include "store/path.h"

enum {
    PROMPT_BYTES_MAX = 100000,
    ATTACHMENTS_MAX = 10,
    IMAGE_BYTES_MAX = 16 << 20,
    TITLE_CHARS = 60,
};

static const char go_on[] = "The last turn ended early. Look at how things stand, then go on with "
                            "my last request. Repeat nothing that is done already.";

static json_t *list(Broker *broker, G_GNUC_UNUSED const json_t *request,
                    G_GNUC_UNUSED GError **error)
{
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

static Transcript *create(Broker *broker, const json_t *request, GError **error)
{
    const char *id = json_get_text(request, "chat");
    if (!transcript_is_id(id)) {
        error_set(error, E_BAD_ARG, "a chat's id is bh- and a UUID");
        return NULL;
    }
    json_auto_t *where = place(broker, json_object_get(request, "page"), error);
    if (!where)
        return NULL;
    g_autofree char *site = url_site(json_get_text(json_object_get(request, "page"), "url"));
    g_autofree char *words = text_collapse(json_get_text(request, "text"));
    g_autofree char *title = g_utf8_substring(words, 0, MIN(g_utf8_strlen(words, -1), TITLE_CHARS));
    g_mkdir_with_parents(broker->chats_dir, 0700);
    Transcript *chat = transcript_new(broker->chats_dir, id,
                                      json_pack("{s:s,s:s,s:s*}", "title", title, "workspace",
                                                json_get_text(where, "workspace"), "site", site));
    g_ptr_array_add(broker->chats, chat);
    return chat;
}

/* Takes `pending`. The prompt is stored before it is acknowledged. */
static json_t *begin(Broker *broker, Transcript *chat, json_t *pending, const json_t *request,
                     GError **error)
{
    json_t *page = json_object_get(request, "page");
    json_object_del(pending, "page");
    json_object_set(pending, "page", page);
    turn_set_fact(chat, "pending", pending);
    turn_set_fact(chat, "targetId", json_incref(json_object_get(page, "targetId")));
    if (!broker_publish(broker, chat, error)) {
        turn_end(chat, NULL, NULL);
        return NULL;
    }
    hosts_deliver(broker, chat);
    return json_object();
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
    Transcript *chat =
        broker_find(broker, json_get_text(request, "chat")) ?: create(broker, request, error);
    /* Its acknowledgement was lost, and the draft was sent again. */
    if (chat && transcript_find(chat, "prompt", "id", id) >= 0)
        return json_object();
    if (!chat || !check_idle(chat, error))
        return NULL;
    json_t *pending =
        json_pack("{s:s,s:s,s:O*}", "id", id, "text", text, "attachments", attachments);
    transcript_update(chat, transcript_add(chat, json_copy(pending)),
                      json_pack("{s:s,s:s}", "type", "prompt", "state", "sending"));
    return begin(broker, chat, pending, request, error);
}

static json_t *again(Broker *broker, const json_t *request, GError **error)
{
    Transcript *chat = need_chat(broker, request, error);
    if (!chat || !check_idle(chat, error))
        return NULL;
    g_autofree char *id = g_uuid_string_random();
    json_t *pending = json_copy(json_object_get(chat->facts, "pending"))
                          ?: json_pack("{s:s+,s:s}", "id", TURN_UNSHOWN, id, "text", go_on);
    transcript_update(chat, transcript_find(chat, "prompt", "id", json_get_text(pending, "id")),
                      json_pack("{s:s}", "state", "sending"));
    int last = (int)json_array_size(transcript_items(chat)) - 1;
    if (json_member_is(json_array_get(transcript_items(chat), last), "type", "notice"))
        transcript_update(chat, last, json_pack("{s:b}", "hidden", true));
    return begin(broker, chat, pending, request, error);
}

static json_t *stop(Broker *broker, const json_t *request, GError **error)
{
    Transcript *chat = need_chat(broker, request, error);
    if (chat && turn_is_running(chat))
        hosts_cancel(broker, chat);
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
    hosts_tell(broker, chat,
               json_pack("{s:s,s:s,s:o}", "event", "answer", "id", id, "answer",
                         answers ? json_incref(answer) : json_string(choice)));
    turn_settle(chat, id, answers ? "answered" : choice, answers ? answer : NULL);
    broker->list_changed = true;
    return json_object();
}

static json_t *forget(Broker *broker, const json_t *request, GError **error)
{
    Transcript *chat = need_chat(broker, request, error);
    if (!chat || !check_idle(chat, error))
        return NULL;
    hosts_forget(broker, chat);
    transcript_delete(chat);
    g_ptr_array_remove(broker->chats, chat);
    broker->list_changed = true;
    return json_object();
}

static json_t *image(Broker *broker, const json_t *request, GError **error)
{
    Transcript *chat = need_chat(broker, request, error);
    if (!chat)
        return NULL;
    const json_t *item = json_array_get(transcript_items(chat), json_get_int(request, "index", 0));
    g_autofree char *path = path_resolve_file(json_get_text(chat->facts, "workspace"),
                                              json_get_text(item, "image"), error);
    g_autoptr(GMappedFile) file = path ? g_mapped_file_new(path, FALSE, error) : NULL;
    if (!file)
        return NULL;
    if (g_mapped_file_get_length(file) > IMAGE_BYTES_MAX) {
        error_set(error, E_LIMIT, "the image is too large to show; open %s", path);
        return NULL;
    }
    g_autofree char *data = g_base64_encode((const guchar *)g_mapped_file_get_contents(file),
                                            g_mapped_file_get_length(file));
    return json_string(data);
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
    json_t *mistake = workspaces_check(wanted);
    if (mistake)
        return json_pack("{s:o}", "mistake", mistake);
    return wanted && !workspaces_write(broker->state_dir, wanted, error)
               ? NULL
               : workspaces_read(broker->state_dir, error);
}

json_t *chat_ops_run(Broker *broker, const json_t *request, GError **error)
{
    static const struct {
        const char *name;
        json_t *(*run)(Broker *broker, const json_t *request, GError **error);
    } ops[] = {
        {"list", list},   {"items", read_items}, {"place", place}, {"prompt", prompt},
        {"again", again}, {"stop", stop},        {"reply", reply}, {"forget", forget},
        {"image", image}, {"table", table},      {"rules", rules},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ops); i++)
        if (json_member_is(request, "op", ops[i].name))
            return ops[i].run(broker, request, error);
    error_set(error, E_BAD_ARG, "the extension is of another version; run `bh pair` again");
    return NULL;
}
