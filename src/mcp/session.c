#include "mcp/session.h"

#include "base/lock.h"
#include "daemon/client.h"
#include "dispatch/dispatch.h"
#include "dispatch/registry.h"
#include "mcp/results.h"

enum { PROGRESS_US = G_USEC_PER_SEC };

/* The answers to a batch, which revision 2025-03-26 has, leave together when the last is in. */
typedef struct {
    json_t *message, *responses;
    int holders;
} Batch;

/* A tool call that the daemon has not answered. */
typedef struct {
    json_int_t serial; /* its id on the daemon's socket */
    json_t *message;
    Batch *batch;
    gint64 began_us, progress_due_us, expires_us;
    char *progress; /* the latest that the daemon told, or NULL */
} Pending;

struct McpSession {
    json_t *source;
    char *lane;
    bool owns_lane;
    McpSend send;
    void *data;
    bool elicits;   /* the client can ask its user */
    Client *client; /* NULL before the first call, and after the daemon went */
    GQueue pending;
    json_int_t last_serial;
};

static void batch_release(McpSession *session, Batch *batch)
{
    if (!batch || --batch->holders)
        return;
    if (json_array_size(batch->responses))
        session->send(batch->responses, batch->message, session->data);
    json_decref(batch->message);
    json_decref(batch->responses);
    g_free(batch);
}

static const json_t *cause_of(const Pending *call)
{
    return !call ? NULL : call->batch ? call->batch->message : call->message;
}

static bool is_id(const json_t *id)
{
    return json_is_string(id) || json_is_number(id);
}

/* `kind` is "result" or "error". Takes `body`. */
static void respond(McpSession *session, const json_t *message, Batch *batch, const char *kind,
                    json_t *body)
{
    json_t *id = json_object_get(message, "id");
    json_auto_t *response =
        json_pack("{s:s, s:O?, s:o}", "jsonrpc", "2.0", "id", is_id(id) ? id : NULL, kind, body);
    if (batch)
        json_array_append(batch->responses, response);
    else
        session->send(response, message, session->data);
}

static void refuse(McpSession *session, const json_t *message, Batch *batch, int code,
                   const char *why)
{
    respond(session, message, batch, "error",
            json_pack("{s:i, s:s}", "code", code, "message", why));
}

static json_t *failed_call(const GError *error)
{
    json_auto_t *reply = dispatch_failure(error);
    return mcp_call_result(reply);
}

/* Takes `result`; NULL sends nothing, as a cancelled request wants. */
static void finish(McpSession *session, Pending *call, json_t *result)
{
    g_queue_remove(&session->pending, call);
    if (result)
        respond(session, call->message, call->batch, "result", result);
    batch_release(session, call->batch);
    json_decref(call->message);
    g_free(call->progress);
    g_free(call);
}

static void lose_daemon(McpSession *session)
{
    g_clear_pointer(&session->client, client_free);
    g_autoptr(GError) error = NULL;
    client_lost(&error);
    while (session->pending.head)
        finish(session, session->pending.head->data, failed_call(error));
}

static bool connect_daemon(McpSession *session, GError **error)
{
    /* The file lock that makes clients take turns is the whole process's. */
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    LOCK_SCOPE(&turn);
    g_autofree char *state_dir = settings_state_dir(session->source, error);
    session->client = state_dir ? client_connect(state_dir, error) : NULL;
    return session->client;
}

/* A request too long for the daemon would be refused with no id to match. */
static bool check_size(const json_t *request, GError **error)
{
    return json_dumpb(request, NULL, 0, JSON_COMPACT) <= LINES_MAX_REQUEST ||
           error_set(error, E_LIMIT, "the call is longer than 16 MB; send less at a time");
}

static void call_tool(McpSession *session, json_t *message, Batch *batch)
{
    const json_t *params = json_object_get(message, "params");
    g_autoptr(GError) error = NULL;
    const Tool *tool = tool_find(json_get_text(params, "name"), &error);
    if (!tool) {
        refuse(session, message, batch, RPC_INVALID_PARAMS, error->message);
        return;
    }
    json_auto_t *request =
        json_pack("{s:s, s:I, s:s, s:b, s:O, s:s, s:O*, s:[s], s:b}", "op", "call", "id",
                  ++session->last_serial, "lane", session->lane, "own", session->owns_lane,
                  "settings", session->source, "tool", tool->name, "args",
                  json_object_get(params, "arguments"), "omit", "value", "asks", session->elicits);
    json_object_set_new(request, "progress", json_true());
    if (!check_size(request, &error) || (!session->client && !connect_daemon(session, &error))) {
        json_auto_t *refusal = dispatch_refusal(request, error);
        respond(session, message, batch, "result", mcp_call_result(refusal));
        return;
    }

    /* A lane's calls run in order, so this one's time starts when the last one's may end. */
    gint64 now_us = g_get_monotonic_time();
    const Pending *before = g_queue_peek_tail(&session->pending);
    gint64 start_us = before ? MAX(before->expires_us, now_us) : now_us;
    Pending *call = g_new(Pending, 1);
    *call =
        (Pending){session->last_serial,
                  json_incref(message),
                  batch,
                  now_us,
                  now_us + PROGRESS_US,
                  start_us + (gint64)(tool_timeout_ms(tool, json_object_get(params, "arguments")) +
                                      CLIENT_PATIENCE_MS) *
                                 1000};
    if (batch)
        batch->holders++;
    g_queue_push_tail(&session->pending, call);
    if (!lines_write(session->client->fd, request))
        lose_daemon(session);
}

static void cancel(McpSession *session, const json_t *id)
{
    for (GList *link = session->pending.head; link; link = link->next) {
        Pending *call = link->data;
        if (json_equal(id, json_object_get(call->message, "id"))) {
            json_auto_t *request = json_pack("{s:s, s:I}", "op", "cancel", "id", call->serial);
            finish(session, call, NULL);
            if (!lines_write(session->client->fd, request))
                lose_daemon(session);
            return;
        }
    }
}

/* The id of an elicitation is that of its card. */
static void pass_answer(McpSession *session, const json_t *response)
{
    json_auto_t *answer =
        json_pack("{s:s, s:s, s:s}", "op", "answer", "card", json_get_text(response, "id"),
                  "answer", mcp_elicited_answer(response));
    if (session->client && !lines_write(session->client->fd, answer))
        lose_daemon(session);
}

static Pending *find_pending(McpSession *session, json_int_t serial)
{
    for (GList *link = session->pending.head; link; link = link->next)
        if (((Pending *)link->data)->serial == serial)
            return link->data;
    return NULL;
}

static void pass_question(McpSession *session, const json_t *event)
{
    json_t *card = json_object_get(event, "card");
    json_auto_t *message =
        json_member_is(event, "event", "approval")
            ? json_pack("{s:s, s:s, s:s, s:o}", "jsonrpc", "2.0", "id", json_get_text(card, "id"),
                        "method", "elicitation/create", "params", mcp_elicitation(card))
            : json_pack("{s:s, s:s, s:{s:O}}", "jsonrpc", "2.0", "method",
                        "notifications/cancelled", "params", "requestId", card);
    const Pending *call = find_pending(session, json_integer_value(json_object_get(event, "call")));
    if (message)
        session->send(message, cause_of(call ?: g_queue_peek_head(&session->pending)),
                      session->data);
}

/* A mistake in the settings is reported by the first call. */
static char *offered_family(const McpSession *session)
{
    g_autoptr(Settings) settings = settings_resolve(session->source, NULL);
    return g_strdup(settings ? settings->tools : "browser");
}

static json_t *initialize(McpSession *session, const json_t *params)
{
    const json_t *modes = json_object_get(json_object_get(params, "capabilities"), "elicitation");
    session->elicits =
        json_is_object(modes) && (!json_object_size(modes) || json_object_get(modes, "form"));
    g_autofree char *family = offered_family(session);
    return mcp_initialize_result(params, family);
}

static void receive_one(McpSession *session, json_t *message, Batch *batch)
{
    const char *method = json_get_string(message, "method");
    const json_t *id = json_object_get(message, "id");
    const json_t *params = json_object_get(message, "params");
    if (!method && (json_object_get(message, "result") || json_object_get(message, "error"))) {
        pass_answer(session, message);
        return;
    }

    if (!method || !json_member_is(message, "jsonrpc", "2.0") || (id && !is_id(id))) {
        refuse(session, message, batch, RPC_INVALID_REQUEST,
               "not a request; send {jsonrpc: \"2.0\", id, method, params}");
    } else if (!id) {
        if (g_str_equal(method, "notifications/cancelled"))
            cancel(session, json_object_get(params, "requestId"));
    } else if (g_str_equal(method, "tools/call")) {
        call_tool(session, message, batch);
    } else if (g_str_equal(method, "tools/list")) {
        g_autofree char *family = offered_family(session);
        respond(session, message, batch, "result", mcp_tools_result(family));
    } else if (g_str_equal(method, "initialize")) {
        respond(session, message, batch, "result", initialize(session, params));
    } else if (g_str_equal(method, "ping")) {
        respond(session, message, batch, "result", json_object());
    } else {
        refuse(session, message, batch, RPC_METHOD_NOT_FOUND,
               "method not found; use initialize, ping, tools/list or tools/call");
    }
}

void mcp_session_receive(McpSession *session, json_t *message)
{
    if (!json_array_size(message)) {
        receive_one(session, message, NULL);
        return;
    }
    Batch *batch = g_new(Batch, 1);
    *batch = (Batch){json_incref(message), json_array(), 1};
    for (size_t i = 0; i < json_array_size(message); i++)
        receive_one(session, json_array_get(message, i), batch);
    batch_release(session, batch);
}

bool mcp_session_is_answering(const McpSession *session, const json_t *message)
{
    for (GList *link = session->pending.head; link; link = link->next)
        if (cause_of(link->data) == message)
            return true;
    return false;
}

void mcp_session_reject(McpSession *session, const GError *error)
{
    g_autofree char *why = g_strdup_printf("%s: %s", error_name(error_code(error)), error->message);
    refuse(session, NULL, NULL,
           error_code(error) == E_LIMIT ? RPC_INVALID_REQUEST : RPC_PARSE_ERROR, why);
}

int mcp_session_fd(const McpSession *session)
{
    return session->client ? session->client->fd : -1;
}

void mcp_session_pump(McpSession *session)
{
    if (!lines_fill(session->client->replies)) {
        lose_daemon(session);
        return;
    }
    for (json_t *reply; lines_next(session->client->replies, &reply, NULL); json_decref(reply)) {
        Pending *call = find_pending(session, json_integer_value(json_object_get(reply, "id")));
        if (json_get_string(reply, "event")) {
            pass_question(session, reply);
        } else if (call && json_get_string(reply, "progress")) {
            g_free(call->progress);
            call->progress = g_strconcat(": ", json_get_text(reply, "progress"), NULL);
        } else if (call) {
            finish(session, call, mcp_call_result(reply));
        }
    }
}

static void send_progress(McpSession *session, const Pending *call, gint64 now_us)
{
    const json_t *params = json_object_get(call->message, "params");
    json_t *token = json_object_get(json_object_get(params, "_meta"), "progressToken");
    if (!is_id(token))
        return;
    json_int_t seconds = (now_us - call->began_us) / G_USEC_PER_SEC;
    json_auto_t *notification = json_pack(
        "{s:s, s:s, s:{s:O, s:I, s:s++}}", "jsonrpc", "2.0", "method", "notifications/progress",
        "params", "progressToken", token, "progress", seconds, "message",
        json_get_text(params, "name"), " is still running", call->progress ?: "");
    session->send(notification, cause_of(call), session->data);
}

int mcp_session_tick(McpSession *session)
{
    gint64 now_us = g_get_monotonic_time();
    const Pending *oldest = g_queue_peek_head(&session->pending);
    if (oldest && now_us > oldest->expires_us)
        lose_daemon(session);

    gint64 next_us = now_us + PROGRESS_US;
    for (GList *link = session->pending.head; link; link = link->next) {
        Pending *call = link->data;
        if (now_us >= call->progress_due_us) {
            send_progress(session, call, now_us);
            call->progress_due_us = now_us + PROGRESS_US;
        }
        next_us = MIN(next_us, call->progress_due_us);
    }
    return session->pending.head ? (int)((next_us - now_us + 999) / 1000) : -1;
}

McpSession *mcp_session_new(json_t *source, const char *lane, McpSend send, void *data)
{
    McpSession *session = g_new(McpSession, 1);
    char *name =
        lane ? g_strdup(lane) : g_strdup_printf("mcp-%08x%08x", g_random_int(), g_random_int());
    *session = (McpSession){json_deep_copy(source), name, !lane, send, data};
    return session;
}

void mcp_session_abandon(McpSession *session)
{
    g_autoptr(GError) error = NULL;
    error_set(&error, E_CANCELLED,
              "the MCP session ended during the call (acted: unknown); connect again, and look "
              "before repeating anything");
    while (session->pending.head)
        finish(session, session->pending.head->data, failed_call(error));
}

void mcp_session_free(McpSession *session)
{
    while (session->pending.head)
        finish(session, session->pending.head->data, NULL);
    if (session->client) {
        client_hang_up(session->client);
        client_free(session->client);
    }
    json_decref(session->source);
    g_free(session->lane);
    g_free(session);
}
