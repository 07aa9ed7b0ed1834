#include "chat/agent_process.h"

#include "base/lock.h"
#include "net/json_lines.h"
#include "os/fd.h"
#include "os/process.h"
#include "os/spawn.h"
#include "os/thread.h"
#include "os/wake.h"

enum { OUTPUT_BYTES = 1500, GRACE_MS = 5000 };

struct AgentProcess {
    pthread_t thread;
    AgentPlan plan;
    GStrv argv, env;
    char *dir;
    Wake wake; /* readable when what the lock guards has changed */

    Lock lock;
    GString *unsent;
    bool must_end;
};

/* The daemon's own, less the settings of whichever client started it. The Node that runs an agent
 * is often beside it, and not on the PATH of a daemon that the browser started. */
static GStrv environment_for(const char *program, const char *state_dir)
{
    GStrv env = g_get_environ();
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name; name++)
        if (g_str_has_prefix(*name, "BH_"))
            env = g_environ_unsetenv(env, *name);
    g_autofree char *beside = g_path_get_dirname(program);
    g_autofree char *path = g_strjoin(G_SEARCHPATH_SEPARATOR_S, beside, g_getenv("PATH"), NULL);
    return g_environ_setenv(g_environ_setenv(env, "PATH", path, TRUE), "BH_STATE_DIR", state_dir,
                            TRUE);
}

static bool read_output(int fd, GString *output)
{
    char bytes[4096];
    gssize size = fd_read(fd, bytes, sizeof bytes);
    g_string_append_len(output, bytes, MAX(size, 0));
    g_string_erase(output, 0, MAX((gssize)output->len - OUTPUT_BYTES, 0));
    return size > 0;
}

/* A line that is not JSON, such as a banner, is passed over. */
static bool read_messages(const AgentProcess *agent, LineReader *reader)
{
    bool open = json_lines_fill(reader);
    for (json_t *message = NULL; json_lines_next(reader, &message, NULL); message = NULL)
        if (message)
            agent->plan.said(agent->plan.number, message);
    return open;
}

/* Writes what the pipe takes, and says what to wait for on it. False when the agent must end. */
static bool write_messages(AgentProcess *agent, int in, FdWatch *awaited)
{
    wake_lower(&agent->wake);
    LOCK_SCOPE(&agent->lock);
    if (agent->unsent->len) /* All is dropped when the agent no longer reads. */
        g_string_erase(agent->unsent, 0, fd_write_some(in, agent->unsent->str, agent->unsent->len));
    *awaited = (FdWatch){agent->unsent->len ? in : -1, FD_WRITABLE};
    return !agent->must_end;
}

static void follow(AgentProcess *agent, const Child *child, GString *output)
{
    enum { TO_STDIN, STDOUT, STDERR, ENDED, WAKE };
    AUTO_FD int ended = process_watch(child->pid);
    g_autoptr(LineReader) reader = json_lines_new(child->out, LINES_MAX_REQUEST);
    FdWatch fds[] = {{-1}, {child->out}, {child->err}, {ended}, {agent->wake.fd}};
    while (write_messages(agent, child->in, &fds[TO_STDIN]) &&
           (fds[STDOUT].ready || fds[STDERR].ready || !process_has_ended(child->pid))) {
        fd_poll(fds, G_N_ELEMENTS(fds), ended < 0 ? PROCESS_RECHECK_MS : -1);
        if (fds[STDOUT].ready && !read_messages(agent, reader))
            fds[STDOUT].fd = -1;
        if (fds[STDERR].ready && !read_output(child->err, output))
            fds[STDERR].fd = -1;
    }
    process_stop(child->pid, STOP_TERMINATE, GRACE_MS);
    /* One that ended before the first poll has only now been heard. */
    if (fd_wait(child->err, 0))
        read_output(child->err, output);
}

static void *supervise(void *data)
{
    AgentProcess *agent = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) output = g_string_new(NULL);
    ChildPipes pipes = PIPE_ERR | (agent->plan.said ? PIPE_IN | PIPE_OUT : 0);
    Child *child = spawn_child((ChildPlan){agent->argv, agent->env, agent->dir, pipes}, &error);
    if (child) {
        follow(agent, child, output);
        spawn_end(child);
    }
    agent->plan.ended(agent->plan.number, error ? error->message : output->str);
    return NULL;
}

static void release(AgentProcess *agent)
{
    wake_close(&agent->wake);
    lock_destroy(&agent->lock);
    g_string_free(agent->unsent, TRUE);
    g_strfreev(agent->argv);
    g_strfreev(agent->env);
    g_free(agent->dir);
    g_free(agent);
}

AgentProcess *agent_process_start(AgentPlan plan, GError **error)
{
    AgentProcess *agent = g_new(AgentProcess, 1);
    *agent = (AgentProcess){
        .plan = plan,
        .argv = g_strdupv(plan.argv),
        .env = environment_for(plan.argv[0], plan.state_dir),
        .dir = g_strdup(plan.dir),
        .unsent = g_string_new(NULL),
    };
    lock_init(&agent->lock, LOCK_INNERMOST);
    if (wake_open(&agent->wake) && thread_start(&agent->thread, supervise, agent))
        return agent;
    release(agent);
    error_set(error, E_LIMIT, "the daemon cannot start a thread; try again later");
    return NULL;
}

void agent_process_send(AgentProcess *agent, const json_t *message)
{
    g_autofree char *line = json_to_text(message);
    LOCK_SCOPE(&agent->lock);
    g_string_append_c(g_string_append(agent->unsent, line), '\n');
    wake_raise(&agent->wake);
}

void agent_process_interrupt(AgentProcess *agent)
{
    LOCK_SCOPE(&agent->lock);
    agent->must_end = true;
    wake_raise(&agent->wake);
}

void agent_process_free(AgentProcess *agent)
{
    agent_process_interrupt(agent);
    pthread_join(agent->thread, NULL);
    release(agent);
}
