/* call.h: what a handler can ask about its lane's tabs. */
#pragma once
#include "dispatch/tool.h"
#include "page/input/action.h"

/* A call with an empty reply, and no arguments or lane yet. `tool` may be NULL. */
void call_init(Call *call, const Tool *tool, const Settings *settings);
void call_clear(Call *call);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Call, call_clear)

/* Whether its arguments ask for a change, to the page or to the task. */
bool call_changes_something(const Call *call);

/* Whether it may run while another job of the lane is pending. */
bool call_only_looks(const Call *call);

typedef enum {
    TAB_CURRENT, /* `targetId`, else the current tab; what TOOL_NEEDS_TAB does */
    TAB_TO_OPEN, /* the same if the lane made it, else a new tab */
    TAB_NEW,     /* a new background tab on about:blank, which becomes current */
} TabChoice;

/* Leases and enters a tab until the call ends, setting call->page and call->deadline's interrupt.
 */
bool call_take_tab(Call *call, TabChoice choice, GError **error);

/* See browser_lost_to_pdf. The second then enters that tab anew, as it was taken with `choice`. */
bool call_lost_tab_to_pdf(const Call *call);
bool call_retake_tab(Call *call, TabChoice choice, GError **error);

/* url_admit, and the user's consent where that is needed. */
char *call_admit_url(Call *call, const char *input, GError **error);

/* Runs another row's handler with `args` (taken), on this call's tab and into its reply. The
 * caller's row must have the flags and `writes` that those arguments need. */
bool call_delegate(Call *call, const Tool *tool, json_t *args, GError **error);

/* Adopts the popups that the lane's tabs opened, and appends a line to call->text for each tab
 * that was opened or closed since the last report. Waits briefly until `expected_popups` new tabs
 * have their URL. Returns the number of lines. */
guint call_report_tabs(Call *call, guint expected_popups);

/* How long a target is waited for; and how long at most, while it moves or the page is at work. */
Deadline call_patience(const Call *call);
Deadline call_grace(const Call *call);

/* action_init, for this call's page and reply. */
void call_begin_action(Call *call, Action *action);

/* Whether it is a step of a script, which leaves all looking to the script's end. */
bool call_is_scripted(const Call *call);

/* Whether the trace and the audit log can do without it: a script's read that follows another. */
bool call_needs_no_record(const Call *call, const GError *outcome);

/* Adds the tabs, downloads and held writes that a step's `value` lists to those of its job. */
void call_gather_lists(Call *job, const json_t *value);

/* Sets call->acted from what became of the action's input. */
void call_note_input(Call *call, const Action *action);

/* Sets `targetId`, and as `changes` the lines of call->text after the one that ends at `from`. */
void call_note_changes(Call *call, size_t from);

/* Tells of arguments that the call's action did not use, in call->text and as `ignored`. */
void call_note_ignored(Call *call, const json_t *names);

/* The `maxTokens` argument, or `usual`; but no more than the reply has room for. */
int call_token_budget(const Call *call, int usual);

/* Starts a line of call->text, if one is under way. */
void call_new_line(Call *call);

/* Appends a URL that a page may have chosen, cut to a readable length. */
void call_append_url(Call *call, const char *url);

/* The `path` argument, or else a name such as bh-<kind>-<ms>-<tab>.<extension>. */
char *call_file_name(const Call *call, const char *kind, const char *extension);
