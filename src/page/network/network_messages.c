/* Keeps the latest messages of a tab's WebSockets and event streams. */
#include "page/network/network_parts.h"

#include "base/clock.h"
#include "base/text.h"
#include "page/source/stack.h"

enum { MOST_MESSAGES = 20, LONGEST_MESSAGE = 1000, MOST_SOCKETS = 100 };

static void add_message(Request *request, const char *direction, const char *name, const char *text)
{
    if (!request)
        return;
    request->message_count++;
    request->heard_us = clock_now_us();
    g_queue_push_tail(&request->messages, g_strdup_printf("%s %.40s%s%.*s", direction, name,
                                                          *name ? " " : "", LONGEST_MESSAGE, text));
    if (request->messages.length > MOST_MESSAGES)
        g_free(g_queue_pop_head(&request->messages));
}

static void on_socket(NetworkLog *log, CdpSession session, const json_t *params)
{
    Request *socket =
        request_add(log, session, json_get_text(params, "requestId"), json_get_text(params, "url"));
    text_copy(socket->method, "GET", sizeof socket->method);
    text_copy(socket->type, "WebSocket", sizeof socket->type);
    socket->stream = true;
    socket->initiator = stack_text(json_object_get(json_object_get(params, "initiator"), "stack"));
    if (g_hash_table_size(log->sockets) == MOST_SOCKETS)
        g_hash_table_remove_all(log->sockets);
    g_hash_table_replace(log->sockets, socket->id, g_rc_box_acquire(socket));
}

void network_messages_note(NetworkLog *log, CdpSession session, const char *method,
                           const json_t *params)
{
    enum { TEXT_FRAME = 1 };
    const char *id = json_get_text(params, "requestId");
    if (g_str_equal(method, "Network.eventSourceMessageReceived"))
        add_message(g_hash_table_lookup(log->open, id), "<",
                    json_member_is(params, "eventName", "message")
                        ? ""
                        : json_get_text(params, "eventName"),
                    json_get_text(params, "data"));
    if (g_str_equal(method, "Network.webSocketCreated"))
        on_socket(log, session, params);
    Request *socket = g_str_has_prefix(method, "Network.webSocket")
                          ? g_hash_table_lookup(log->sockets, id)
                          : NULL;
    const json_t *frame = json_object_get(params, "response");
    if (!socket)
        return;
    if (g_str_has_suffix(method, "HandshakeResponseReceived")) {
        socket->status = json_get_int(frame, "status", 0);
    } else if (g_str_has_suffix(method, "FrameError")) {
        socket->error = socket->error ?: g_strdup(json_get_text(params, "errorMessage"));
    } else if (g_str_has_suffix(method, "Closed")) {
        g_hash_table_remove(log->sockets, id);
    } else if (g_str_has_prefix(method, "Network.webSocketFrame")) {
        add_message(socket, g_str_has_suffix(method, "Sent") ? ">" : "<", "",
                    json_get_int(frame, "opcode", 0) == TEXT_FRAME
                        ? json_get_text(frame, "payloadData")
                        : "(binary)");
    }
}
