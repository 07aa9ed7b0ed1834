#include "pairing/control_socket.h"

#include "browser/relay.h"
#include "chat/chat.h"

enum { CONTROL_VERSION = 1 };

/* Peer -> the proof that it owes. */
static GHashTable *owed;

/* Takes `frame`. */
static void send_frame(Peer peer, json_t *frame)
{
    json_auto_t *taken = frame;
    g_autofree char *text = json_to_text(taken);
    listener_send(peer, text, strlen(text));
}

static bool challenge(const Pairing *pairing, Peer peer, const json_t *hello)
{
    const char *theirs = json_get_text(hello, "nonce");
    if (strlen(theirs) != TOKEN_CHARS)
        return false;
    char ours[TOKEN_CHARS + 1];
    pairing_random(ours);
    g_autofree char *proof = pairing_proof(pairing, "daemon", theirs, ours);
    g_hash_table_insert(owed, GUINT_TO_POINTER(peer),
                        pairing_proof(pairing, "extension", theirs, ours));
    send_frame(peer, json_pack("{s:s,s:i,s:s,s:s}", "kind", "challenge", "version", CONTROL_VERSION,
                               "nonce", ours, "proof", proof));
    return true;
}

static bool admit(Peer peer, const json_t *frame)
{
    const char *proof = g_hash_table_lookup(owed, GUINT_TO_POINTER(peer));
    if (!proof || !pairing_equal(proof, json_get_text(frame, "proof")))
        return false;
    g_hash_table_remove(owed, GUINT_TO_POINTER(peer));
    listener_trust(peer);
    send_frame(peer, json_pack("{s:s}", "kind", "ready"));
    /* Told why, so that two browsers do not take the place from each other for ever. */
    Peer earlier = relay_attach(peer);
    send_frame(earlier, json_pack("{s:s}", "kind", "evicted"));
    listener_drop(earlier);
    return true;
}

bool control_socket_receive(const Pairing *pairing, Peer peer, char *text, size_t size)
{
    bool admitted = peer == relay_peer();
    /* Told apart without parsing, since a DevTools message may be large. */
    if (admitted && !g_str_has_prefix(text, "{\"kind\"")) {
        relay_received(peer, text, size);
        return true;
    }
    json_auto_t *frame = json_loadb(text, size, 0, NULL);
    g_free(text);
    if (admitted) {
        if (json_member_is(frame, "kind", "status"))
            send_frame(peer, json_pack("{s:s,s:s}", "kind", "status", "state", "connected"));
        else if (json_member_is(frame, "kind", "chat"))
            chat_request(peer, frame);
        return true;
    }
    owed = owed ?: g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return json_member_is(frame, "kind", "hello")
               ? challenge(pairing, peer, frame)
               : json_member_is(frame, "kind", "proof") && admit(peer, frame);
}

void control_socket_closed(Peer peer)
{
    if (owed)
        g_hash_table_remove(owed, GUINT_TO_POINTER(peer));
    relay_detach(peer);
}
