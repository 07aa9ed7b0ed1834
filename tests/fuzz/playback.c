#include "playback.h"

#include "base/lock.h"
#include "cdp/transport.h"
#include "dispatch/job.h"
#include "fuzz.h"
#include "net/link.h"

enum { COMMAND_US = 4000, MOST_COMMANDS = 1500 };

static struct {
    Lock lock; /* guards all below */
    json_t *lines;
    size_t first, unsent;
    json_t *latest; /* method -> the line that last answered it */
    LinkSink sink;  /* zeroed while no link is open */
    int commands;
    bool news; /* something was sent since the last wait */
} play = {LOCK_INIT(LOCK_INNERMOST)};

static _Atomic gint64 now_us = G_USEC_PER_SEC;
static _Thread_local bool waits_in_earnest;

gint64 read_clock(void) IN_PLACE_OF(g_get_monotonic_time);
gint64 read_clock(void)
{
    return ++now_us;
}

void skip_sleep(gulong) IN_PLACE_OF(g_usleep);
void skip_sleep(gulong us)
{
    now_us += (gint64)us;
    sched_yield();
}

static void deliver(const json_t *message)
{
    char *text = json_to_text(message);
    play.sink.message(text, strlen(text), play.sink.data);
}

static bool has_member(size_t index, const char *key)
{
    return json_object_get(json_array_get(play.lines, index), key);
}

/* Sends the events that are left before line `index`, and those straight after it. */
static void deliver_events_through(size_t index)
{
    for (; play.sink.data && (play.unsent <= index || has_member(play.unsent, "method"));
         play.unsent++) {
        if (has_member(play.unsent, "method")) {
            deliver(json_array_get(play.lines, play.unsent));
            play.news = true;
        }
    }
}

/* Time passes for the job. Its caller only waits for it to end. */
json_t *really_run_job(Call *, const Caller *, JobWork) ORIGINAL(job_run);
json_t *await_job(Call *, const Caller *, JobWork) IN_PLACE_OF(job_run);
json_t *await_job(Call *call, const Caller *caller, JobWork work)
{
    waits_in_earnest = true;
    json_t *reply = really_run_job(call, caller, work);
    waits_in_earnest = false;
    return reply;
}

/* Lets the event worker catch up. If that cannot have changed anything, time passes. */
int skip_wait(pthread_cond_t *, pthread_mutex_t *, const struct timespec *)
    IN_PLACE_OF(pthread_cond_timedwait);
int skip_wait(pthread_cond_t *cond, pthread_mutex_t *held, const struct timespec *until)
{
    static _Thread_local gint64 idle_us;
    if (waits_in_earnest)
        return pthread_cond_wait(cond, held);
    pthread_mutex_unlock(held);
    lock_take(&play.lock);
    Cdp *cdp = play.sink.data;
    while (cdp && !play.news && play.unsent < json_array_size(play.lines) &&
           !has_member(play.unsent, "tool"))
        deliver_events_through(play.unsent);
    bool news = play.news;
    play.news = false;
    lock_release(&play.lock);
    waits_in_earnest = true;
    if (cdp)
        cdp_sync(cdp, deadline_in(G_MAXINT, NULL), NULL);
    waits_in_earnest = false;
    /* Ever faster, since a wait comes back every 50 ms and may last for minutes. */
    idle_us = news ? 0 : MIN(idle_us + idle_us / 4 + 1000, 10 * G_USEC_PER_SEC);
    if (!news)
        now_us = MAX(now_us, until->tv_sec * G_USEC_PER_SEC + until->tv_nsec / 1000) + idle_us;
    return pthread_mutex_lock(held);
}

static json_t *take_line(const char *method)
{
    json_t *line;
    for (size_t i = play.first;
         (line = json_array_get(play.lines, i)) && !json_object_get(line, "tool"); i++) {
        if (json_member_is(line, "to", method)) {
            json_object_del(line, "to");
            json_object_set(play.latest, method, line);
            deliver_events_through(i);
            break;
        }
    }
    return json_object_get(play.latest, method);
}

static json_t *reply_to(const json_t *command)
{
    const json_t *params = json_object_get(command, "params");
    const json_t *name = json_array_get(json_object_get(params, "arguments"), 0);
    bool probing = strstr(json_get_text(params, "functionDeclaration"), "this.call(method");
    g_autofree char *method = probing ? g_strconcat("probe.", json_get_text(name, "value"), NULL)
                                      : g_strdup(json_get_text(command, "method"));
    json_t *line = take_line(method), *id = json_object_get(command, "id");
    if (json_object_get(line, "error"))
        return json_pack("{s:O,s:O}", "id", id, "error", json_object_get(line, "error"));
    if (!json_object_get(line, "answer"))
        return json_pack("{s:O,s:o}", "id", id, "result",
                         json_incref(json_object_get(line, "result")) ?: json_object());
    g_autofree char *answer = json_to_text(json_object_get(line, "answer"));
    return json_pack("{s:O,s:{s:{s:s}}}", "id", id, "result", "result", "value", answer);
}

Link *open_link(const LinkRequest *, LinkSink, Deadline, GError **) IN_PLACE_OF(link_open);
Link *open_link(const LinkRequest *request, LinkSink sink, Deadline deadline G_GNUC_UNUSED,
                GError **error)
{
    LOCK_SCOPE(&play.lock);
    if (!play.lines || request->method || play.sink.data || play.commands > MOST_COMMANDS) {
        error_set(error, E_NOT_CONNECTED, "nothing answers here");
        return NULL;
    }
    play.sink = sink;
    return (Link *)&play;
}

void send_on_link(Link *, const char *, size_t) IN_PLACE_OF(link_send);
void send_on_link(Link *link G_GNUC_UNUSED, const char *text, size_t size)
{
    /* The scripts that are installed are long, and their text decides nothing here. */
    const char *script = g_strstr_len(text, (gssize)size, ",\"params\":");
    g_autofree char *head =
        size > 8000 ? g_strdup_printf("%.*s}", (int)(script - text), text) : NULL;
    json_auto_t *command = head ? json_loads(head, 0, NULL) : json_loadb(text, size, 0, NULL);
    g_assert_nonnull(command);
    LOCK_SCOPE(&play.lock);
    now_us += COMMAND_US;
    play.news = true;
    if (++play.commands > MOST_COMMANDS) {
        play.sink.closed(play.sink.data);
        return;
    }
    json_auto_t *reply = reply_to(command);
    deliver(reply);
}

void close_link(Link *) IN_PLACE_OF(link_close);
void close_link(Link *link G_GNUC_UNUSED)
{
    LOCK_SCOPE(&play.lock);
    play.sink = (LinkSink){0};
}

void playback_load(json_t *lines)
{
    LOCK_SCOPE(&play.lock);
    json_decref(play.latest);
    play.latest = json_object();
    play.lines = lines;
    play.commands = 0;
    play.unsent = 0;
}

void playback_seek(size_t index)
{
    LOCK_SCOPE(&play.lock);
    play.first = index + 1;
    deliver_events_through(index);
}
