/* settings.h: what an operator can configure. A Settings never changes once it is made, so any
 * thread may read it. Each field is the setting of the same name in camelCase. */
#pragma once
#include "base/error.h"
#include "base/json.h"

typedef struct {
    _Atomic int refs;

    /* The endpoint. Strings are NULL when unset. */
    char *ws, *cdp_url, *webdriver, *browser;
    char *capabilities; /* the text of a JSON object */
    GStrv headers;      /* may hold a token: never shown */
    char *ca_file;
    char *registry_path; /* not a setting: browser-cdp/registry.json under the client's DSH_HOME */
    int endpoint_cache_ms;

    /* Our own browser. */
    bool launch, headless, debugging_port;
    char *browser_path;
    char *proxy;       /* may hold a password: never shown */
    GStrv environment; /* not a setting: what a launch needs of the client's (PATH, DISPLAY...) */

    /* Absolute, and never NULL. */
    char *state_dir, *download_dir, *screenshot_dir, *upload_dir, *login_dir, *working_dir;

    int max_snapshot_nodes, max_reply_bytes;
    int action_timeout_ms; /* how long a target that is not ready is waited for */
    int settle_timeout_ms;
    char *dialog_policy; /* "manual" or "auto-dismiss" */
    char *auto_diagnose; /* "errors" or "off" */
    bool debug;

    /* Safety: a flag or variable can tighten what config.json says, never loosen it. */
    bool read_only, strict_tab_ownership, allow_borrow_user_tabs, reveal_cookies;
    char *writes; /* NULL when unset; see settings_writes */
    GStrv allowed_origins, blocked_origins, accept_certificates,
        load_extensions; /* NULL when unset */

    char *approvals; /* "off" or "ask"; the user's own browser always asks */
    int approval_wait_ms, pending_after_ms, ext_port;
    char *dsh_path;
    GStrv agent; /* NULL when unset */
    char *tools; /* "browser", "page", "all" or "chat"; NULL when unset */

    int task_lock_timeout_ms;
    char *isolation; /* "shared" or "context" */
    bool cleanup_on_dispose, cleanup_on_session_dispose;
    int session_idle_ms;

    bool tab_groups;
    char *tab_group_title, *tab_group_color, *extension_path, *extension_id;
} Settings;

/* Every setting at its default, with directories under `state_dir`. */
Settings *settings_new_default(const char *state_dir);

/* A source is what a client knows, and the form in which settings cross the socket:
 *   {flags: {name: value}, env: {NAME: value}, cwd, defaults?: {name: value}, flagsPlace?}
 * `defaults` are the client's own, under config.json; `flagsPlace` names the flags in errors.
 * This is the source of this process. `flags` may be NULL. */
json_t *settings_source_new(json_t *flags);

/* DSH_HOME, or ~/.dsh. */
char *settings_dsh_home(const json_t *source);

/* The state directory that `source` selects. It reads no file. */
char *settings_state_dir(const json_t *source, GError **error);

/* Flags, then variables, then config.json, then defaults. E_BAD_ARG names the place of a mistake.
 */
Settings *settings_resolve(const json_t *source, GError **error);

/* The first of ws, cdpUrl and webdriver that is set, borrowed; or NULL. */
const char *settings_endpoint(const Settings *settings);

/* Whether they select the user's own browser, through the extension. */
bool settings_use_users_browser(const Settings *settings);

/* Whether calls need the user's consent. */
bool settings_ask_consent(const Settings *settings);

typedef enum { WRITES_ALLOW, WRITES_ASK, WRITES_DENY } WritesMode;

/* Unless it is set: ask in the user's browser, and allow in another. */
WritesMode settings_writes(const Settings *settings);

/* A copy of the handle, for keeping settings past the call that brought them. */
Settings *settings_ref(const Settings *settings);
void settings_unref(Settings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Settings, settings_unref)
