#include "script/run.h"
#include "script/limits.h"
#include "tools/common_params.h"

enum { REPORTING_MS = 60000 };

/* The command line has put the file's text in `code`. */
static bool run(Call *call, GError **error)
{
    if (!json_get_filled(call->args, "code") && json_get_filled(call->args, "file"))
        return error_set(error, E_BAD_ARG, "file is for the command line; give the script as code");
    return script_run(call, error);
}

const Tool tool_run = {
    .name = "browser_run",
    .title = "Run a script",
    .description =
        "Do a whole job in one call: a Playwright function, async (page) => {...}, that may loop, "
        "branch and read. Each action waits for its effects, so never sleep. Extras: "
        "page.ref('e7'); "
        "view() and rows() on a page or locator; the action option consequence. Replies with what "
        "it logs and returns, and what changed on screen, after a failure too.",
    .params =
        (const Param[]){
            {"file", PARAM_STRING,
             "For the command line: a file that holds the code, or - for stdin.",
             PARAM_LOCAL_FILE | PARAM_UNLISTED},
            {"code", PARAM_STRING, "A function of page, or only its body; up to 100,000 bytes."},
            {"timeoutMs", PARAM_NUMBER,
             "For the whole script, apart from waiting for the user; default 300,000, at most "
             "1,800,000."},
            PARAM_TARGET_ID,
            {0},
        },
    .verbs =
        (const Verb[]){
            {"run", "file", NULL, "Run a Playwright script, whose actions are bh's steps",
             "bh run remind.js\nbh run --code 'return page.getByRole(\"row\").count()'"},
            {0},
        },
    .flags = TOOL_SENDS_INPUT | TOOL_JOB_OF_STEPS,
    .timeout_ms = 65000,
    .is_job = tool_always,
    .job_timeout_ms = SCRIPT_LONGEST_MS + REPORTING_MS,
    .only_looks = tool_never,
    .run = run,
};
