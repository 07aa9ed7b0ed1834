#include "script/worker.h"

#include "net/json_lines.h"
#include "os/fd.h"
#include "os/spawn.h"

struct Worker {
    Child *child;
    LineReader *lines;
    GString *unsent;
    size_t sent; /* how much of that has gone */
};

Worker *worker_start(GError **error)
{
    Child *child =
        spawn_child((ChildPlan){(char *[]){"bh", "script-engine", NULL}, (char *[]){NULL},
                                G_DIR_SEPARATOR_S, PIPE_IN | PIPE_OUT | PIPE_ERR},
                    error);
    if (!child)
        return NULL;
    Worker *worker = g_new(Worker, 1);
    *worker = (Worker){child, json_lines_new(child->out, LINES_MAX_REQUEST), g_string_new(NULL)};
    return worker;
}

void worker_end(Worker *worker)
{
    json_lines_free(worker->lines);
    spawn_end(worker->child);
    g_string_free(worker->unsent, TRUE);
    g_free(worker);
}

static void send_some(Worker *worker)
{
    GString *unsent = worker->unsent;
    gssize size =
        fd_write_some(worker->child->in, unsent->str + worker->sent, unsent->len - worker->sent);
    worker->sent = size < 0 ? unsent->len : worker->sent + size;
    if (worker->sent == unsent->len)
        g_string_truncate(unsent, worker->sent = 0);
}

void worker_send(Worker *worker, json_t *message)
{
    g_autofree char *text = json_to_text(message);
    json_decref(message);
    g_string_append_c(g_string_append(worker->unsent, text), '\n');
    send_some(worker);
}

json_t *worker_receive(Worker *worker, int wait_ms, GError **error)
{
    FdWatch watches[] = {{worker->child->out},
                         {worker->unsent->len ? worker->child->in : -1, FD_WRITABLE}};
    fd_poll(watches, G_N_ELEMENTS(watches), wait_ms);
    if (watches[1].ready)
        send_some(worker);
    bool lives = !watches[0].ready || json_lines_fill(worker->lines);
    json_auto_t *messages = json_array();
    g_autoptr(GError) cause = NULL;
    for (json_t *line = NULL; !cause && json_lines_next(worker->lines, &line, &cause);
         line = NULL) {
        json_array_extend(messages, line);
        json_decref(line);
    }
    if (error_code(cause) == E_LIMIT)
        error_set(error, E_LIMIT, "the script passed over %d MB to a step; pass less",
                  LINES_MAX_REQUEST >> 20);
    else if (cause || (!lives && !json_array_size(messages)))
        error_set(error, E_EVAL, "the script's process crashed; write the script another way");
    else
        return json_incref(messages);
    return NULL;
}
