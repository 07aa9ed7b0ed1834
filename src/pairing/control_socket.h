/* control_socket.h: the frames of /ext-api-control. Each end proves that it knows the token; after
 * that, the socket carries the relay and the chats. For the listener's thread only. */
#pragma once
#include "net/listener.h"
#include "pairing/pairing.h"

/* Takes `text`. False when the socket must be closed. */
bool control_socket_receive(const Pairing *pairing, Peer peer, char *text, size_t size);

void control_socket_closed(Peer peer);
