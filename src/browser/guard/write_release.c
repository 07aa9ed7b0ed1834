#include "browser/guard/write_release.h"

#include "browser/guard/write_gate.h"

enum {
    /* A request that has had no answer by then has surely reached the server. */
    ANSWER_MS = 2000,
    SEND_MS = 10000,
};

void write_release_note_answer(Guard *guard, Watch *watch, const PausedRequest *request)
{
    if (g_strcmp0(watch->gate.awaited, request->id) != 0)
        return;
    g_clear_pointer(&watch->gate.awaited, g_free);
    pthread_cond_broadcast(&guard->answered);
}

/* Lets go of the lock meanwhile. The browser refuses a request that the page has given up. */
static bool send_unlocked(Guard *guard, const PausedRequest *request, bool awaits_answer)
{
    CdpRequest *sending = cdp_begin(
        request->session, "Fetch.continueRequest",
        json_pack("{s:s,s:b}", "requestId", request->id, "interceptResponse", awaits_answer));
    lock_release(&guard->lock);
    g_autoptr(GError) error = NULL;
    json_decref(cdp_finish(sending, deadline_in(SEND_MS, NULL), &error));
    lock_take(&guard->lock);
    return !error || error_code(error) == E_TIMEOUT;
}

/* The watch may go whenever the lock is let go of. */
static Watch *still_releasing(Guard *guard, const char *target_id, const char *question)
{
    Watch *watch = watch_find(guard, target_id);
    return watch && g_strcmp0(watch->gate.releaser, question) == 0 ? watch : NULL;
}

void write_release_all(Guard *guard, const char *target_id, const char *question)
{
    LOCK_SCOPE(&guard->lock);
    Watch *watch = watch_find(guard, target_id);
    if (!watch || watch->gate.releaser)
        return;
    watch->gate.releaser = g_strdup(question);
    while (watch && watch->gate.leaving.length) {
        g_autoptr(Write) write = g_queue_pop_head(&watch->gate.leaving);
        bool is_last = !watch->gate.leaving.length;
        watch->gate.awaited = g_strdup(write->request->id);
        bool has_left = send_unlocked(guard, write->request, !is_last);
        watch = still_releasing(guard, target_id, question);
        if (watch)
            write_gate_note(watch, write, has_left ? FATE_SENT : FATE_ABANDONED, ANSWER_NONE);
        Deadline patience = deadline_in(has_left && !is_last ? ANSWER_MS : 0, NULL);
        while (watch && watch->gate.awaited &&
               deadline_wait(patience, &guard->answered, &guard->lock, "the answer", NULL))
            watch = still_releasing(guard, target_id, question);
        if (watch)
            g_clear_pointer(&watch->gate.awaited, g_free);
    }
    if (watch)
        g_clear_pointer(&watch->gate.releaser, g_free);
}
