#include "browser/launch/lender.h"

#include <string.h>

#include "base/json.h"
#include "net/outbox.h"
#include "net/splitter.h"
#include "os/fd.h"
#include "os/local_socket.h"
#include "os/thread.h"
#include "os/wake.h"

enum {
    READ_SIZE = 64 << 10,
    /* A borrower's ids are positive, so no late reply to it is taken for ours. */
    ATTACH_ID = -1,
    DETACH_ID = -2,
    OWN_REPLY_MAX = 1024,
};

/* All below `stop` is the thread's own. */
struct Lender {
    LenderPlan plan;
    pthread_t thread;
    Wake stop;

    char *session;       /* for the present borrower or the next; NULL until the browser gives it */
    Splitter own;        /* reads the browser while nothing is lent */
    int borrower;        /* -1 for none */
    bool lent;           /* the borrower has been told `session` */
    size_t command_size; /* of what the borrower has sent since its last NUL */
    Outbox for_browser, for_borrower;
    bool lost;
    char bytes[READ_SIZE];
};

/* Takes `params`. */
static void command(Lender *lender, int id, const char *method, json_t *params)
{
    json_auto_t *message =
        json_pack("{s:i,s:s,s:o*}", "id", id, "method", method, "params", params);
    g_autofree char *text = json_to_text(message);
    outbox_add(&lender->for_browser, text, strlen(text) + 1);
}

static void ask_for_session(Lender *lender)
{
    command(lender, ATTACH_ID, "Target.attachToBrowserTarget", NULL);
}

/* The browser answers in order, so all that was for the last borrower comes before this reply. */
static void on_own_message(char *text, size_t size, void *data)
{
    Lender *lender = data;
    g_autofree char *taken = text;
    json_auto_t *reply = json_loadb(taken, size, 0, NULL);
    if (lender->session || json_get_int(reply, "id", 0) != ATTACH_ID)
        return;
    lender->session = g_strdup(json_get_string(json_object_get(reply, "result"), "sessionId"));
    lender->lost = !lender->session;
}

static void lend_if_ready(Lender *lender)
{
    if (lender->lent || lender->borrower < 0 || !lender->session)
        return;
    json_auto_t *greeting = json_pack("{s:s}", "sessionId", lender->session);
    g_autofree char *text = json_to_text(greeting), *line = g_strconcat(text, "\n", NULL);
    outbox_add(&lender->for_borrower, line, strlen(line));
    splitter_clear(&lender->own);
    lender->lent = true;
}

static void drop_borrower(Lender *lender)
{
    fd_close(&lender->borrower);
    outbox_clear(&lender->for_borrower);
    if (!lender->lent)
        return;
    /* A command that was cut short would swallow ours. Ended here, it is refused as bad JSON. */
    if (lender->command_size)
        outbox_add(&lender->for_browser, "", 1);
    lender->command_size = 0;
    lender->lent = false;
    g_autofree char *spent = g_steal_pointer(&lender->session);
    command(lender, DETACH_ID, "Target.detachFromTarget", json_pack("{s:s}", "sessionId", spent));
    ask_for_session(lender);
}

static void read_borrower(Lender *lender)
{
    gssize count = fd_read(lender->borrower, lender->bytes, READ_SIZE);
    if (count <= 0) {
        drop_borrower(lender);
        return;
    }
    outbox_add(&lender->for_browser, lender->bytes, count);
    gssize start = count; /* of the command that these bytes leave unfinished */
    while (start && lender->bytes[start - 1])
        start--;
    lender->command_size = (start ? 0 : lender->command_size) + (count - start);
    if (lender->command_size > LENDER_COMMAND_MAX)
        drop_borrower(lender);
}

static void read_browser(Lender *lender)
{
    gssize count = fd_read(lender->plan.from_browser, lender->bytes, READ_SIZE);
    if (count <= 0)
        lender->lost = true;
    else if (!lender->lent)
        splitter_feed(&lender->own, lender->bytes, count);
    else if (lender->for_borrower.size + count > LENDER_BACKLOG_MAX)
        drop_borrower(lender);
    else
        outbox_add(&lender->for_borrower, lender->bytes, count);
}

static void accept_borrower(Lender *lender)
{
    int fd = local_socket_accept(lender->plan.listener);
    if (fd < 0)
        return;
    drop_borrower(lender);
    lender->borrower = fd;
}

static FdWatch flush(Outbox *outbox, int fd)
{
    outbox_flush(outbox, fd);
    return (FdWatch){outbox->size ? fd : -1, FD_WRITABLE};
}

static void *serve(void *data)
{
    enum { STOP, LISTENER, BROWSER, BORROWER };
    Lender *lender = data;
    ask_for_session(lender);
    while (!lender->lost) {
        lend_if_ready(lender);
        FdWatch fds[] = {
            [STOP] = {lender->stop.fd},
            [LISTENER] = {lender->plan.listener},
            [BROWSER] = {lender->plan.from_browser},
            [BORROWER] = {lender->lent ? lender->borrower : -1},
            flush(&lender->for_browser, lender->plan.to_browser),
            flush(&lender->for_borrower, lender->borrower),
        };
        fd_poll(fds, G_N_ELEMENTS(fds), -1);
        if (fds[STOP].ready)
            break;
        if (fds[BORROWER].ready)
            read_borrower(lender);
        if (fds[BROWSER].ready)
            read_browser(lender);
        if (fds[LISTENER].ready)
            accept_borrower(lender);
    }
    fd_close(&lender->borrower);
    if (lender->lost)
        lender->plan.lost();
    return NULL;
}

static void release(Lender *lender)
{
    wake_close(&lender->stop);
    splitter_clear(&lender->own);
    outbox_clear(&lender->for_browser);
    outbox_clear(&lender->for_borrower);
    g_free(lender->session);
    g_free(lender);
}

Lender *lender_start(LenderPlan plan, GError **error)
{
    Lender *lender = g_new0(Lender, 1);
    lender->plan = plan;
    lender->borrower = -1;
    lender->own = (Splitter){{on_own_message, .data = lender}, OWN_REPLY_MAX};
    if (wake_open(&lender->stop) && thread_start(&lender->thread, serve, lender))
        return lender;
    release(lender);
    error_set(error, E_LIMIT, "no more threads can be started; end some programs");
    return NULL;
}

void lender_stop(Lender *lender)
{
    wake_raise(&lender->stop);
    pthread_join(lender->thread, NULL);
    release(lender);
}
