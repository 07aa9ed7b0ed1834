#include "os/spawn.h"

#include "os/command_line.h"
#include "os/fd.h"
#include "os/self.h"
#include "os/windows/channel.h"
#include "os/windows/children.h"

enum { STANDARD_STREAMS = 3, STREAMS = 5, END_WAIT_MS = 10000 };

/* A Child is the start of one of these. */
typedef struct {
    Child child;
    HANDLE process;
} Started;

static SRWLOCK lock = SRWLOCK_INIT; /* guards `started` */
static GSList *started;

bool children_include(Pid pid)
{
    AcquireSRWLockShared(&lock);
    GSList *link = started;
    while (link && ((Child *)link->data)->pid != pid)
        link = link->next;
    ReleaseSRWLockShared(&lock);
    return link;
}

static bool is_batch_file(const char *path)
{
    const char *ending = strrchr(path, '.') ?: "";
    return !g_ascii_strcasecmp(ending, ".cmd") || !g_ascii_strcasecmp(ending, ".bat");
}

/* Sets `*program`. Left to itself, Windows would hand a .cmd file's words to cmd.exe as they are.
 */
static char *command_line_of(char **argv, char **program, GError **error)
{
    if (!is_batch_file(argv[0])) {
        *program = g_str_equal(argv[0], "bh") ? self_running_program() : g_strdup(argv[0]);
        return command_line_for_program((const char *const *)argv);
    }
    g_autofree char *words = command_line_for_batch((const char *const *)argv);
    if (!words) {
        g_set_error(
            error, G_SPAWN_ERROR, G_SPAWN_ERROR_INVAL,
            "%s is a batch file, which cannot safely take a quote, a percent sign or a line "
            "break; take those out of its path and arguments",
            argv[0]);
        return NULL;
    }
    wchar_t system[MAX_PATH] = L"";
    GetSystemDirectoryW(system, MAX_PATH);
    g_autofree char *folder = win32_text(system);
    *program = g_build_filename(folder, "cmd.exe", NULL);
    /* No AutoRun commands, no !variables!, and only the outer quotes are taken off. */
    return g_strconcat("cmd.exe /d /v:off /s /c \"", words, "\"", NULL);
}

static wchar_t *environment_block(char **env)
{
    GArray *block = g_array_new(TRUE, FALSE, sizeof(wchar_t));
    for (; *env; env++) {
        g_autofree wchar_t *wide = win32_wide(*env);
        g_array_append_vals(block, wide, *wide ? wcslen(wide) + 1 : 0);
    }
    g_array_append_vals(block, L"", 1);
    return (wchar_t *)g_array_free(block, FALSE);
}

/* The child's end of a stream: of a pipe whose other end is `*ours`, or else NUL. */
static HANDLE open_stream(int *ours)
{
    HANDLE theirs;
    if (ours)
        *ours = channel_pair(&theirs, 0);
    else
        theirs = CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE,
                             FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    SetHandleInformation(theirs, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return theirs;
}

/* A copy of the plan's words, with the extra pipes' handles among them if it has those. */
static GStrv words_of(ChildPlan plan, const HANDLE theirs[STREAMS])
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, plan.argv[0]);
    if (plan.pipes & PIPE_EXTRA) {
        g_autofree char *option =
            g_strdup_printf("%s%lu,%lu", plan.extra_option, HandleToULong(theirs[STANDARD_STREAMS]),
                            HandleToULong(theirs[STANDARD_STREAMS + 1]));
        g_strv_builder_add(builder, option);
    }
    g_strv_builder_addv(builder, (const char **)plan.argv + 1);
    return g_strv_builder_end(builder);
}

/* The child inherits the first `count` of `theirs`. */
static bool create_with(ChildPlan plan, HANDLE theirs[STREAMS], size_t count, DWORD flags,
                        PROCESS_INFORMATION *made, GError **error)
{
    g_auto(GStrv) words = words_of(plan, theirs);
    g_autofree char *program = NULL, *line = command_line_of(words, &program, error);
    if (!line)
        return false;
    g_autofree wchar_t *wide_program = win32_wide(program), *wide_line = win32_wide(line),
                       *dir = plan.dir ? win32_wide(plan.dir) : NULL,
                       *env = plan.env ? environment_block(plan.env) : NULL;

    /* Without the list, it would inherit the pipes of a child that another thread is starting. */
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    g_autofree void *attributes = g_malloc(size);
    InitializeProcThreadAttributeList(attributes, 1, 0, &size);
    UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, theirs,
                              count * sizeof(HANDLE), NULL, NULL);
    STARTUPINFOEXW startup = {{sizeof startup, .dwFlags = STARTF_USESTDHANDLES,
                               .hStdInput = theirs[0], .hStdOutput = theirs[1],
                               .hStdError = theirs[2]},
                              attributes};
    bool created = CreateProcessW(wide_program, wide_line, NULL, NULL, TRUE,
                                  flags | EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT,
                                  env, dir, &startup.StartupInfo, made) ||
                   win32_explain(error, "start", program);
    DeleteProcThreadAttributeList(attributes);
    return created;
}

/* `ours` has a place for each stream that is a pipe. */
static bool create(ChildPlan plan, int *ours[STREAMS], DWORD flags, PROCESS_INFORMATION *made,
                   GError **error)
{
    size_t count = plan.pipes & PIPE_EXTRA ? STREAMS : STANDARD_STREAMS;
    HANDLE theirs[STREAMS] = {0};
    for (size_t i = 0; i < count; i++)
        theirs[i] = open_stream(ours[i]);
    bool created = create_with(plan, theirs, count, flags, made, error);
    for (size_t i = 0; i < count; i++) {
        handle_close(&theirs[i]);
        if (!created && ours[i])
            fd_close(ours[i]);
    }
    return created;
}

bool spawn_detached(const char *const *args, int *in, int *out, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "bh");
    g_strv_builder_addv(builder, (const char **)args);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    /* A working directory cannot be deleted, so it is the root of ours. */
    g_autofree char *here = g_get_current_dir();
    g_autofree char *root = g_strndup(here, g_path_skip_root(here) - here);
    ChildPlan plan = {argv, .dir = root};
    int *ours[STREAMS] = {in, out};
    DWORD apart = DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP;
    PROCESS_INFORMATION made;
    /* Our caller's job may end with the caller, and may or may not let a child leave it. */
    if (!create(plan, ours, apart | CREATE_BREAKAWAY_FROM_JOB, &made, NULL) &&
        !create(plan, ours, apart, &made, error))
        return false;
    CloseHandle(made.hThread);
    CloseHandle(made.hProcess);
    return true;
}

/* It lets go of what asks to leave, as a daemon that an agent starts does. */
static HANDLE new_job(void)
{
    HANDLE job = CreateJobObjectW(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        {.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_BREAKAWAY_OK}};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

Child *spawn_child(ChildPlan plan, GError **error)
{
    Child child = {0, -1, -1, -1, -1, -1, -1};
    int *ours[] = {plan.pipes & PIPE_IN ? &child.in : NULL,
                   plan.pipes & PIPE_OUT ? &child.out : NULL,
                   plan.pipes & PIPE_ERR ? &child.err : NULL, &child.extra_in, &child.extra_out};
    PROCESS_INFORMATION made;
    /* Suspended, so that it can start nothing before it is in the job. */
    if (!create(plan, ours, CREATE_SUSPENDED | CREATE_NO_WINDOW, &made, error))
        return NULL;
    AUTO_HANDLE Handle thread = made.hThread;
    HANDLE job = new_job();
    bool tied = AssignProcessToJobObject(job, made.hProcess) ||
                win32_explain(error, "make a job for", plan.argv[0]);
    child.pid = (Pid)made.dwProcessId;
    child.tie = channel_new(CHANNEL_OBJECT, job);
    Started *one = g_memdup2(&(Started){child, made.hProcess}, sizeof *one);
    AcquireSRWLockExclusive(&lock);
    started = g_slist_prepend(started, one);
    ReleaseSRWLockExclusive(&lock);
    if (!tied) {
        spawn_end(&one->child);
        return NULL;
    }
    ResumeThread(thread);
    return &one->child;
}

void spawn_end(Child *child)
{
    Started *one = (Started *)child;
    TerminateProcess(one->process, 1);
    fd_close(&child->tie);
    WaitForSingleObject(one->process, END_WAIT_MS);
    AcquireSRWLockExclusive(&lock);
    started = g_slist_remove(started, one);
    ReleaseSRWLockExclusive(&lock);
    CloseHandle(one->process);
    fd_close(&child->in);
    fd_close(&child->out);
    fd_close(&child->err);
    fd_close(&child->extra_in);
    fd_close(&child->extra_out);
    g_free(one);
}

/* Windows has no orphans to wait for. */
void spawn_adopt_orphans(void)
{
}

void spawn_reap_orphans(const Child *spared G_GNUC_UNUSED)
{
}
