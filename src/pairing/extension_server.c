#include "pairing/extension_server.h"

#include "base/lock.h"
#include "browser/relay.h"
#include "pairing/control_socket.h"
#include "pairing/extension_routes.h"
#include "store/audit.h"

static const char unpaired[] = "none is paired; ask the user to run `bh pair`";

static struct {
    Lock lock; /* guards `paired` and `listening`, and orders starts and stops */
    bool paired, listening;
    Lock pairing_lock; /* guards `pairing`; the hooks take only this one */
    Pairing pairing;
} panel = {LOCK_INIT(LOCK_EXTENSION_SERVER), .pairing_lock = LOCK_INIT(LOCK_PAIRING)};

static Pairing current(void)
{
    LOCK_SCOPE(&panel.pairing_lock);
    return panel.pairing;
}

static HttpResponse respond(const HttpRequest *request)
{
    Pairing pairing = current();
    return extension_routes_respond(&pairing, request);
}

static bool receive(Peer peer, char *text, size_t size)
{
    Pairing pairing = current();
    return control_socket_receive(&pairing, peer, text, size);
}

static void stop_listening(void)
{
    relay_set_obstacle(unpaired);
    listener_stop();
    panel.listening = false;
}

/* Sets pairing->port to the one that was bound. */
static bool listen_for(Pairing *pairing, GError **error)
{
    LOCK_SCOPE(&panel.pairing_lock);
    pairing->port = listener_start(pairing->port,
                                   (ListenerHooks){respond, receive, control_socket_closed}, error);
    panel.pairing = *pairing;
    panel.listening = pairing->port;
    return panel.listening;
}

static void resume(const char *state_dir)
{
    g_autoptr(GError) error = NULL;
    Pairing pairing;
    panel.paired = pairing_read(state_dir, &pairing, &error);
    if (panel.paired)
        listen_for(&pairing, &error);
    relay_set_obstacle(error ? error->message : panel.paired ? NULL : unpaired);
}

void extension_server_start(const char *state_dir)
{
    LOCK_SCOPE(&panel.lock);
    if (!panel.listening)
        resume(state_dir);
}

void extension_server_stop(void)
{
    LOCK_SCOPE(&panel.lock);
    stop_listening();
}

json_t *extension_server_pair(const char *state_dir, int port, GError **error)
{
    if (port > G_MAXUINT16) {
        error_set(error, E_BAD_ARG, "extPort is not a port; make it 65535 at most");
        return NULL;
    }
    LOCK_SCOPE(&panel.lock);
    g_autoptr(GError) damage = NULL;
    Pairing pairing = {0};
    bool stored = pairing_read(state_dir, &pairing, &damage);
    if (damage) {
        error_pass(error, g_steal_pointer(&damage));
        return NULL;
    }
    if (!stored)
        pairing_random(pairing.token);
    if (!stored || !panel.listening || (port && port != pairing.port)) {
        stop_listening();
        pairing.port = port;
        if (!listen_for(&pairing, error) || !pairing_write(state_dir, &pairing, error)) {
            stop_listening();
            resume(state_dir);
            return NULL;
        }
    }
    panel.paired = true;
    relay_set_obstacle(NULL);
    return json_pack("{s:i,s:s}", "port", pairing.port, "token", pairing.token);
}

bool extension_server_unpair(const char *state_dir, GError **error)
{
    LOCK_SCOPE(&panel.lock);
    stop_listening();
    bool was_paired = panel.paired;
    panel.paired = false;
    return pairing_remove(state_dir, error) &&
           (!was_paired ||
            audit_add(state_dir, "",
                      json_pack("{s:s,s:s,s:s}", "event", "unpaired", "what", "", "outcome", "ok"),
                      error));
}

json_t *extension_server_status(void)
{
    LOCK_SCOPE(&panel.lock);
    return json_pack("{s:b,s:o?,s:b}", "paired", panel.paired, "port",
                     panel.listening ? json_integer(current().port) : NULL, "connected",
                     relay_peer() != 0);
}
