/* Follows a session's tool calls through the daemon, with their progress and their questions. */
#include "mcp/session_state.h"

#include "base/clock.h"
#include "base/lock.h"
#include "dispatch/dispatch.h"
#include "dispatch/registry.h"
#include "mcp/results.h"
#include "store/lane_file.h"

enum { PROGRESS_US = G_USEC_PER_SEC, MOST_PARKED = 16 };

/* A tool call that the daemon has not answered. */
typedef struct {
    json_int_t serial; /* its id on the daemon's socket */
    json_t *message;
    Batch *batch;
    gint64 began_us, progress_due_us, expires_us;
    char *progress; /* the latest that the daemon told, or NULL */

    /* What came while it was parked. */
    json_t *questions; /* elicitations by their cards' ids, or NULL */
    json_t *result;
} Pending;

static const json_t *cause_of(const Pending *call)
{
    return !call ? NULL : call->batch ? call->batch->message : call->message;
}

static json_t *failed_call(const GError *error)
{
    json_auto_t *reply = dispatch_failure(error);
    return mcp_call_result(reply);
}

static void pending_free(Pending *call)
{
    json_decref(call->message);
    json_decref(call->questions);
    json_decref(call->result);
    g_free(call->progress);
    g_free(call);
}

/* Takes `result`; NULL sends nothing, as a cancelled request wants. */
static void answer_request(McpSession *session, Pending *call, json_t *result)
{
    g_queue_remove(&session->pending, call);
    if (result)
        mcp_respond(session, call->message, call->batch, "result", result);
    mcp_batch_release(session, g_steal_pointer(&call->batch));
}

/* The same, for good. */
static void finish(McpSession *session, Pending *call, json_t *result)
{
    answer_request(session, call, result);
    pending_free(call);
}

/* Answers the request with the call's questions. The daemon goes on with the call meanwhile. */
static void park(McpSession *session, Pending *call)
{
    answer_request(session, call,
                   json_pack("{s:s, s:o, s:o}", "resultType", "input_required", "inputRequests",
                             g_steal_pointer(&call->questions), "requestState",
                             json_format("%" G_GINT64_FORMAT, (gint64)call->serial)));
    g_queue_push_tail(&session->parked, call);
    if (session->parked.length > MOST_PARKED)
        pending_free(g_queue_pop_head(&session->parked));
}

static Pending *find_call(GQueue *calls, json_int_t serial)
{
    for (GList *link = calls->head; link; link = link->next)
        if (((Pending *)link->data)->serial == serial)
            return link->data;
    return NULL;
}

static void lose_daemon(McpSession *session)
{
    g_clear_pointer(&session->client, client_free);
    session->lost_daemon = true;
    g_autoptr(GError) error = NULL;
    client_lost(&error);
    while (session->pending.head)
        finish(session, session->pending.head->data, failed_call(error));
    for (GList *link = session->parked.head; link; link = link->next) {
        Pending *call = link->data;
        call->result = call->result ?: failed_call(error);
    }
}

static bool connect_daemon(McpSession *session, GError **error)
{
    /* The file lock that makes clients take turns is the whole process's. */
    static Lock turn = LOCK_INIT(LOCK_MCP_CONNECT);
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

static gint64 patience_us(const Tool *tool, const json_t *params)
{
    return (gint64)(tool_timeout_ms(tool, json_object_get(params, "arguments")) +
                    CLIENT_PATIENCE_MS) *
           1000;
}

static bool is_same_call(const json_t *a, const json_t *b)
{
    const json_t *args = json_object_get(a, "arguments"), *other = json_object_get(b, "arguments");
    return json_member_is(a, "name", json_get_text(b, "name")) &&
           (args == other || json_equal(args, other));
}

/* `message` is a parked call's request again, with the answers. It must never run the call anew. */
static void resume(McpSession *session, const Tool *tool, json_t *message, Batch *batch)
{
    const json_t *params = json_object_get(message, "params");
    Pending *call = find_call(&session->parked,
                              g_ascii_strtoll(json_get_text(params, "requestState"), NULL, 10));
    if (!call || !is_same_call(params, json_object_get(call->message, "params"))) {
        mcp_refuse(session, message, batch, RPC_INVALID_PARAMS,
                   "requestState is of no such call, or of one long past; look at the page, and "
                   "send the call without it if it is still wanted");
        return;
    }
    const char *card_id;
    json_t *response;
    json_object_foreach (json_object_get(params, "inputResponses"), card_id, response)
        mcp_call_pass_answer(session, card_id, mcp_elicited_answer(response));
    g_queue_remove(&session->parked, call);
    g_queue_push_head(&session->pending, call);
    json_decref(call->message);
    call->message = json_incref(message);
    call->batch = batch;
    call->expires_us = clock_now_us() + patience_us(tool, params);
    if (batch)
        batch->holders++;
    if (call->result)
        finish(session, call, g_steal_pointer(&call->result));
    else if (call->questions)
        park(session, call);
}

void mcp_call_start(McpSession *session, json_t *message, Batch *batch)
{
    const json_t *params = json_object_get(message, "params");
    g_autoptr(GError) error = NULL;
    const Tool *tool = tool_find(json_get_text(params, "name"), &error);
    if (!tool) {
        mcp_refuse(session, message, batch, RPC_INVALID_PARAMS, error->message);
        return;
    }
    if (json_object_get(params, "requestState")) {
        resume(session, tool, message, batch);
        return;
    }
    json_auto_t *request =
        json_pack("{s:s, s:I, s:s, s:b, s:O, s:s, s:O*, s:[s], s:b}", "op", "call", "id",
                  ++session->last_serial, "lane", session->lane, "own", session->owns_lane,
                  "settings", session->source, "tool", tool->name, "args",
                  json_object_get(params, "arguments"), "omit", "value", "asks", session->elicits);
    json_object_set_new(request, "progress", json_true());
    json_object_set_new(request, "stays", json_true());
    json_object_set_new(request, "chat", json_boolean(session->is_chats));
    json_object_set_new(request, "client",
                        json_text(session->client_name && *session->client_name
                                      ? session->client_name
                                      : "MCP client"));
    if (!check_size(request, &error) || (!session->client && !connect_daemon(session, &error))) {
        json_auto_t *refusal = dispatch_refusal(request, error);
        mcp_respond(session, message, batch, "result", mcp_call_result(refusal));
        return;
    }

    /* A lane's calls run in order, so this one's time starts when the last one's may end. */
    gint64 now_us = clock_now_us();
    const Pending *before = g_queue_peek_tail(&session->pending);
    gint64 start_us = before ? MAX(before->expires_us, now_us) : now_us;
    Pending *call = g_new(Pending, 1);
    *call = (Pending){session->last_serial,
                      json_incref(message),
                      batch,
                      now_us,
                      now_us + PROGRESS_US,
                      start_us + patience_us(tool, params)};
    if (batch)
        batch->holders++;
    g_queue_push_tail(&session->pending, call);
    if (!json_lines_write(session->client->fd, request))
        lose_daemon(session);
}

static void cancel(McpSession *session, Pending *call)
{
    json_auto_t *request = json_pack("{s:s, s:I}", "op", "cancel", "id", call->serial);
    finish(session, call, NULL);
    if (!json_lines_write(session->client->fd, request))
        lose_daemon(session);
}

void mcp_call_cancel(McpSession *session, const json_t *id)
{
    for (GList *link = session->pending.head; link; link = link->next) {
        if (json_equal(id, json_object_get(((Pending *)link->data)->message, "id"))) {
            cancel(session, link->data);
            return;
        }
    }
}

static Pending *call_caused_by(const McpSession *session, const json_t *message)
{
    for (GList *link = session->pending.head; link; link = link->next)
        if (cause_of(link->data) == message)
            return link->data;
    return NULL;
}

void mcp_session_give_up(McpSession *session, const json_t *message)
{
    for (Pending *call; (call = call_caused_by(session, message));)
        cancel(session, call);
}

static Pending *oldest_job(const McpSession *session)
{
    for (GList *link = session->pending.head; link; link = link->next) {
        const json_t *params = json_object_get(((Pending *)link->data)->message, "params");
        if (tool_runs_job(tool_find(json_get_text(params, "name"), NULL),
                          json_object_get(params, "arguments")))
            return link->data;
    }
    return NULL;
}

void mcp_session_stop_jobs(McpSession *session, gint64 least_us)
{
    for (Pending *job; (job = oldest_job(session)) && clock_now_us() - job->began_us >= least_us;)
        cancel(session, job);
}

void mcp_call_pass_answer(McpSession *session, const char *id, const char *choice)
{
    json_auto_t *answer =
        json_pack("{s:s, s:s, s:s}", "op", "answer", "card", id, "answer", choice);
    if (session->client && !json_lines_write(session->client->fd, answer))
        lose_daemon(session);
}

/* The stateless revision has no request from a server, so the question is a call's answer. */
static void ask_by_answer(McpSession *session, Pending *call, const json_t *card)
{
    call->questions = call->questions ?: json_object();
    json_object_set_new(
        call->questions, json_get_text(card, "id"),
        json_pack("{s:s, s:o}", "method", "elicitation/create", "params", mcp_elicitation(card)));
    if (g_queue_find(&session->pending, call))
        park(session, call);
}

static void pass_question(McpSession *session, const json_t *event)
{
    json_t *card = json_object_get(event, "card");
    json_int_t serial = json_integer_value(json_object_get(event, "call"));
    Pending *call = find_call(&session->pending, serial) ?: find_call(&session->parked, serial) ?: g_queue_peek_head(&session->pending);
    if (call && mcp_stateless_revision(call->message)) {
        if (json_is_object(card))
            ask_by_answer(session, call, card);
        return;
    }
    json_auto_t *message =
        json_member_is(event, "event", "approval")
            ? json_pack("{s:s, s:s, s:s, s:o}", "jsonrpc", "2.0", "id", json_get_text(card, "id"),
                        "method", "elicitation/create", "params", mcp_elicitation(card))
            : json_pack("{s:s, s:s, s:{s:O}}", "jsonrpc", "2.0", "method",
                        "notifications/cancelled", "params", "requestId", card);
    if (session->only_in_calls && !session->pending.length && json_is_object(card))
        mcp_call_pass_answer(session, json_get_text(card, "id"), "unavailable");
    else if (message && (call || !session->only_in_calls))
        session->send(message, cause_of(call), session->data);
}

bool mcp_session_is_answering(const McpSession *session, const json_t *message)
{
    return call_caused_by(session, message) != NULL;
}

int mcp_session_fd(const McpSession *session)
{
    return session->client ? session->client->fd : -1;
}

void mcp_session_pump(McpSession *session)
{
    if (!json_lines_fill(session->client->replies)) {
        lose_daemon(session);
        return;
    }
    for (json_t *reply; session->client && json_lines_next(session->client->replies, &reply, NULL);
         json_decref(reply)) {
        json_int_t serial = json_integer_value(json_object_get(reply, "id"));
        Pending *call = find_call(&session->pending, serial),
                *parked = find_call(&session->parked, serial);
        if (json_get_string(reply, "event")) {
            pass_question(session, reply);
        } else if (call && json_get_string(reply, "progress")) {
            g_free(call->progress);
            call->progress = g_strconcat(": ", json_get_text(reply, "progress"), NULL);
        } else if (call) {
            finish(session, call, mcp_call_result(reply));
        } else if (parked && !parked->result && !json_get_string(reply, "progress")) {
            parked->result = mcp_call_result(reply);
        }
    }
}

static void send_progress(McpSession *session, const Pending *call, gint64 now_us)
{
    const json_t *params = json_object_get(call->message, "params");
    json_t *token = json_object_get(json_object_get(params, "_meta"), "progressToken");
    if (!mcp_is_id(token))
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
    gint64 now_us = clock_now_us();
    const Pending *oldest = g_queue_peek_head(&session->pending);
    if (oldest && !session->is_chats && now_us > oldest->expires_us)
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

void mcp_session_abandon(McpSession *session)
{
    g_autoptr(GError) error = NULL;
    error_set(&error, E_CANCELLED,
              "the MCP session ended during the call (acted: unknown); connect again, and look "
              "before repeating anything");
    while (session->pending.head)
        finish(session, session->pending.head->data, failed_call(error));
}

/* The end of a connection releases its lane, but the daemon of that connection is no more. */
static void release_at_next_daemon(McpSession *session)
{
    g_autofree char *state_dir = settings_state_dir(session->source, NULL);
    if (!state_dir || !lane_file_exists(state_dir, session->lane) || !connect_daemon(session, NULL))
        return;
    json_decref(client_request(session->client,
                               json_pack("{s:s, s:I, s:s, s:O}", "op", "release", "id",
                                         ++session->last_serial, "lane", session->lane, "settings",
                                         session->source),
                               CLIENT_PATIENCE_MS, NULL));
}

void mcp_calls_end(McpSession *session)
{
    while (session->pending.head)
        finish(session, session->pending.head->data, NULL);
    g_queue_clear_full(&session->parked, (GDestroyNotify)pending_free);
    if (session->owns_lane && session->lost_daemon && !session->client)
        release_at_next_daemon(session);
    if (session->client) {
        client_hang_up(session->client);
        client_free(session->client);
    }
}
