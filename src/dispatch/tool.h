/* tool.h: a tool is one constant row and a handler. Validation, CLI flags, help, schemas and the
 * reference page all come from the row. */
#pragma once
#include "base/settings.h"
#include "page/page.h"
#include "task/approval.h"

typedef enum { PARAM_STRING, PARAM_NUMBER, PARAM_BOOL, PARAM_STRINGS, PARAM_OBJECTS } ParamType;

typedef enum {
    PARAM_REQUIRED = 1 << 0,
    PARAM_UNLISTED = 1 << 1, /* accepted and documented, but left out of what a model is sent */
    PARAM_OR_BATCH = 1 << 2, /* required, unless `batch` is given in its place */
    /* The CLI reads this file itself, wherever it is, and sends its text as the next parameter. */
    PARAM_LOCAL_FILE = 1 << 4,
} ParamFlags;

typedef struct {
    const char *name;
    ParamType type;
    const char *help; /* for the reference page and --help */
    ParamFlags flags;
    const char *choices; /* "a|b|c", or NULL */
    const char *hint;    /* the few words that a model is sent; NULL when the name says it all */
    const char *members; /* for PARAM_OBJECTS: those that a model is sent, with blanks between */
} Param;

/* A word of the command line that calls a tool. */
typedef struct {
    const char *name;
    /* The parameters that bare arguments fill, in order and split by blanks. A PARAM_STRINGS one
     * takes all the rest. "TARGET" is `ref` for a word shaped like one, else `name`. One that
     * ends with "?" is optional, and filled only when that leaves enough for those that follow. */
    const char *positional;
    const char *preset;  /* a JSON object of arguments that the verb implies, or NULL */
    const char *summary; /* one line of help */
    const char *example; /* whole commands, a line each */
} Verb;

/* A title that a host may show for a call. The first that fits the arguments is used. */
typedef struct {
    const char *choice; /* the `action` or `mode` that it is for; NULL for any */
    /* {param} is that argument, and TARGET the element, which must be given. Never one that may be
     * a secret, such as text to type. */
    const char *title;
} CallTitle;

/* Rules that the dispatcher enforces. */
typedef enum {
    TOOL_NEEDS_TAB = 1 << 0,  /* takes `targetId`; that tab, or the current one, is in call->page */
    TOOL_OBSERVES = 1 << 1,   /* changes nothing, whatever its arguments (MCP's readOnlyHint) */
    TOOL_CONCURRENT = 1 << 2, /* does not wait for the lane's call in progress */
    TOOL_OWN_DIALOGS = 1 << 3,   /* runs while a dialog is open; others get E_DIALOG_OPEN */
    TOOL_ANY_STATE = 1 << 8,     /* runs when the task is not active, and checks for itself */
    TOOL_LEAVES_PAGE = 1 << 9,   /* may be given a tab that shows a forbidden page */
    TOOL_SENDS_INPUT = 1 << 10,  /* a failure before the handler is `acted: no` */
    TOOL_PAGE_FAMILY = 1 << 11,  /* a page_* row: it says `tabId`, and acts through call_delegate */
    TOOL_SAVES_FILES = 1 << 12,  /* a file that it comes to is to be downloaded, not shown */
    TOOL_ONLY_WAITS = 1 << 13,   /* it gives way to a pending job that can go on (job.h) */
    TOOL_JOB_OF_STEPS = 1 << 16, /* a job of it takes no tab itself, and only runs steps (step.h) */
} ToolFlags;

/* Whether input reached the page. An error states it, unless it is ACTED_UNSTATED. */
typedef enum { ACTED_UNSTATED, ACTED_NO, ACTED_UNKNOWN, ACTED_YES } Acted;

typedef struct Tool Tool;
typedef struct Step Step;
typedef struct Job Job;

/* How a call stands to a pending one of the same tool whose arguments are not the same. */
typedef enum {
    PICK_UP_NOTHING,
    PICK_UP_WHOLE,      /* it asks for what is left of that one */
    PICK_UP_FIRST_STEP, /* it begins with the step that was pending, and then differs */
} PickUp;

typedef struct {
    const Tool *tool;
    json_t *args; /* checked against the row; null members are removed */
    Settings *settings;
    Lane *lane;
    Job *job;
    const Step *step; /* NULL unless it is part of a job of steps */
    Page *page;       /* leased and entered, or NULL */
    Deadline deadline;
    gint64 began_us, job_began_us; /* when it got its turn, and when its job did */
    bool beside;                   /* it only looks, while another job of the lane waits */
    bool delegated;                /* `tool` and `args` are those that call_delegate was given */
    bool in_place;                 /* a URL opens in the current tab, even if that is the user's */
    bool can_ask;                  /* its client can put a card to the user */

    /* For the observers. */
    Approvals *approvals;   /* its job's */
    char *deed;             /* what was done to which element, for the audit log; or NULL */
    bool opens_deed;        /* the user has approved its URL, which names a deed */
    gint64 writes_since_us; /* held writes from before then are an earlier call's */
    json_t *traced;         /* its entry for the timeline, or NULL */

    /* The reply. On failure, `text` follows the error's message. */
    GString *text;   /* what a model reads */
    json_t *value;   /* an object: what --json prints */
    GBytes *image;   /* a PNG for a model that can see, or NULL */
    char *diagnosis; /* the folder with the evidence of its failure, which a model is not told */
    Acted acted;
    bool acted_is_told; /* its failure's own words say what has acted, step by step */
} Call;

struct Tool {
    const char *name;
    const char *title;
    const char *description;      /* sent to the model */
    const Param *params;          /* ends with {0} */
    const Verb *verbs;            /* ends with {0} */
    const CallTitle *call_titles; /* ends with {0}; may be NULL, for `title` alone */
    ToolFlags flags;
    int timeout_ms;
    /* Whether these arguments ask for a whole job, which has the longer limit. May be NULL. */
    bool (*is_job)(const json_t *args);
    int job_timeout_ms;
    /* Whether `readOnly` refuses these arguments; NULL means never. */
    bool (*writes)(const json_t *args);
    /* Whether they leave the page and the task as they are. When NULL: those of a row that
     * observes, and those that `readOnly` does not refuse. */
    bool (*only_looks)(const json_t *args);
    /* `pending` are the arguments of a job that was last said to be at the step of that index. May
     * be NULL. */
    PickUp (*picks_up)(const json_t *pending, size_t step, const json_t *args);
    /* Whether these arguments could get around an approval, and are refused; NULL means never. */
    bool (*evades_consent)(const json_t *args);
    bool (*run)(Call *call, GError **error);
    /* Fills in, once at the start, what the row takes from another table. May be NULL. */
    void (*complete_row)(void);
};

/* For a row's question whose answer is the same whatever the arguments. */
bool tool_always(const json_t *args);
bool tool_never(const json_t *args);
