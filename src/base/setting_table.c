#include "base/setting_table.h"

#include "base/coerce.h"
#include "base/names.h"
#include "base/settings.h"

#define AT(field) offsetof(Settings, field)

const Setting setting_table[] = {
    {"ws", SETTING_STRING, AT(ws), NULL, "The browser's DevTools socket URL", RULE_ENDPOINT},
    {"cdpUrl", SETTING_STRING, AT(cdp_url), NULL,
     "The browser's DevTools HTTP address, such as http://127.0.0.1:9222, or the absolute path of "
     "its user data directory",
     RULE_ENDPOINT},
    {"browser", SETTING_STRING, AT(browser), NULL,
     "An id from the registry, auto to try every known port, or user for your own browser through "
     "the extension",
     RULE_ENDPOINT},
    {"webdriver", SETTING_STRING, AT(webdriver), NULL,
     "A WebDriver server, such as Selenium Grid or ChromeDriver, that gives each task a browser",
     RULE_ENDPOINT},
    {"capabilities", SETTING_STRING, AT(capabilities), NULL,
     "A JSON object of the capabilities to ask it for; browserName is chrome unless given",
     RULE_WITH_ENDPOINT},
    {"headers", SETTING_LIST, AT(headers), NULL,
     "Headers, as Name: value, for the server that ws, cdpUrl or webdriver names; never shown",
     RULE_WITH_ENDPOINT},
    {"caFile", SETTING_PATH, AT(ca_file), NULL,
     "A PEM file of authorities to trust for that server, besides the system's"},
    {"endpointCacheMs", SETTING_INT, AT(endpoint_cache_ms), "1500",
     "How long status reuses its probes; 0 for never"},

    {"launch", SETTING_BOOL, AT(launch), "false", "Start our own browser when none is found"},
    {"headless", SETTING_BOOL, AT(headless), "false",
     "Launch it with no window, as is done anyway without a display"},
    {"browserPath", SETTING_STRING, AT(browser_path), NULL,
     "The program to launch, in place of the Chromium, Chrome or Edge on PATH"},
    {"proxy", SETTING_STRING, AT(proxy), NULL,
     "The proxy to launch it with, as http://user:password@host:port"},
    {"debuggingPort", SETTING_BOOL, AT(debugging_port), "false",
     "Launch it with a debugging port in place of a private pipe, so that other programs, and "
     "every user of this machine, can control it",
     RULE_FILE_ONLY},

    {"stateDir", SETTING_PATH, AT(state_dir), NULL,
     "Holds the daemon's socket, config.json, the profile and each lane's state; "
     "~/.dsh/browser-harness when unset"},
    {"downloadDir", SETTING_PATH, AT(download_dir), "downloads", "Where downloads and extracts go"},
    {"screenshotDir", SETTING_PATH, AT(screenshot_dir), "screenshots",
     "Where screenshots and PDFs go"},
    {"uploadDir", SETTING_PATH, AT(upload_dir), "uploads",
     "The only directory that files are uploaded from"},
    {"loginDir", SETTING_PATH, AT(login_dir), "logins", "Where saved logins are kept"},

    {"maxSnapshotNodes", SETTING_INT, AT(max_snapshot_nodes), "250",
     "The most elements in one view"},
    {"maxReplyBytes", SETTING_INT, AT(max_reply_bytes), "1048576",
     "The longest reply, from 4,000; less by default for an MCP client that would cut out its "
     "middle"},
    {"actionTimeoutMs", SETTING_INT, AT(action_timeout_ms), "2000",
     "How long a target that is not ready is waited for"},
    {"settleTimeoutMs", SETTING_INT, AT(settle_timeout_ms), "3000",
     "How long an action waits for what it started"},
    {"dialogPolicy", SETTING_STRING, AT(dialog_policy), "manual",
     "Whether a confirm or prompt waits for its answer", .choices = "manual|auto-dismiss"},
    {"autoDiagnose", SETTING_STRING, AT(auto_diagnose), "errors",
     "Whether a page tool that fails in one of the task's own tabs saves a report and a screenshot",
     .choices = "errors|off"},

    {"debug", SETTING_BOOL, AT(debug), "false",
     "Write each call's steps and times to debug.log in the state directory, redacted, for a bug "
     "report"},
    {"readOnly", SETTING_BOOL, AT(read_only), "false",
     "Refuse input, scripts, uploads, downloads and changes to tabs and tasks", RULE_SAFE_TRUE},
    {"writes", SETTING_STRING, AT(writes), NULL,
     "Whether the requests by which a step changes something leave, ask first, or are only "
     "listed; when unset, ask wherever approvals are asked for, and allow elsewhere",
     RULE_SAFE_LATER, "allow|ask|deny"},
    {"strictTabOwnership", SETTING_BOOL, AT(strict_tab_ownership), "true",
     "A task uses only the tabs that it made or borrowed", RULE_SAFE_TRUE},
    {"allowBorrowUserTabs", SETTING_BOOL, AT(allow_borrow_user_tabs), "true",
     "A task may borrow a tab of the user's", RULE_SAFE_FALSE},
    {"revealCookies", SETTING_BOOL, AT(reveal_cookies), "false",
     "The values of cookies and of secret-named storage may be shown to the model",
     RULE_SAFE_FALSE},
    {"allowedOrigins", SETTING_LIST, AT(allowed_origins), NULL,
     "When set, the only origins that pages and frames may come from", RULE_ONLY_FEWER},
    {"acceptCertificates", SETTING_LIST, AT(accept_certificates), NULL,
     "Origins whose certificate is accepted although it is not trusted, in a dedicated browser",
     RULE_FILE_ONLY},
    {"loadExtensions", SETTING_LIST, AT(load_extensions), NULL,
     "Directories of unpacked extensions for the Chromium that we launch", RULE_FILE_ONLY},
    {"blockedOrigins", SETTING_LIST, AT(blocked_origins), NULL,
     "Origins that pages and frames may not come from", RULE_ONLY_MORE},

    {"approvals", SETTING_STRING, AT(approvals), "off",
     "With ask, a dedicated browser needs consent as your own always does", RULE_SAFE_ASK,
     "off|ask"},
    {"approvalWaitMs", SETTING_INT, AT(approval_wait_ms), "20000",
     "How long a call waits for your answer before E_APPROVAL_PENDING"},
    {"pendingAfterMs", SETTING_INT, AT(pending_after_ms), "0",
     "How long a call takes before it answers that it is pending, and goes on; 0 for never. Over "
     "MCP the default is 50,000"},
    {"extPort", SETTING_INT, AT(ext_port), "3088",
     "The port on 127.0.0.1 that bh pair gives the extension; 0 for any that is free"},
    {"dshPath", SETTING_PATH, AT(dsh_path), NULL,
     "The dsh that the chat panel starts, in place of the one on PATH; read from config.json only"},
    {"agent", SETTING_LIST, AT(agent), NULL,
     "The program and arguments of an ACP agent for the chat panel, as [\"qwen\", \"--acp\"]",
     RULE_FILE_ONLY},
    {"tools", SETTING_STRING, AT(tools), NULL,
     "The only family of tools that is offered and can be called; when unset, browser for a model "
     "and all for the command line; with page, the browser is user unless one is "
     "set; chat is what the panel gives its agents",
     .choices = "browser|page|all|chat"},

    {"taskLockTimeoutMs", SETTING_INT, AT(task_lock_timeout_ms), "5000",
     "How long a call waits for a tab that another task is using"},
    {"isolation", SETTING_STRING, AT(isolation), "shared",
     "With context, each task has cookies and storage of its own", .choices = "shared|context"},
    {"cleanupOnDispose", SETTING_BOOL, AT(cleanup_on_dispose), "true",
     "Close a task's tabs when its client goes"},
    {"cleanupOnSessionDispose", SETTING_BOOL, AT(cleanup_on_session_dispose), "true",
     "Close a task's tabs when its session ends"},
    {"sessionIdleMs", SETTING_INT, AT(session_idle_ms), "7200000",
     "A DSH or MCP-over-HTTP session that is idle for this long counts as ended; 0 for never"},

    {"tabGroups", SETTING_BOOL, AT(tab_groups), "true", "Keep each task's tabs in a tab group"},
    {"tabGroupTitle", SETTING_STRING, AT(tab_group_title), "{name}",
     "The group's title; {name} is the task's name on its cards, {lane} its lane, and {session} "
     "the last six letters of that"},
    {"tabGroupColor", SETTING_STRING, AT(tab_group_color), NULL,
     "The group's colour; chosen by the lane when unset",
     .choices = "grey|blue|red|yellow|green|pink|purple|cyan|orange"},
    {"extensionPath", SETTING_PATH, AT(extension_path), NULL,
     "A tab-group extension to load in place of the embedded one"},
    {"extensionId", SETTING_STRING, AT(extension_id), NULL,
     "The id of a tab-group extension that is already installed"},
    {0},
};

const Setting *setting_find(const char *name)
{
    for (const Setting *setting = setting_table; setting->name; setting++)
        if (names_match(setting->name, name))
            return setting;
    return NULL;
}

char *setting_variable(const Setting *setting)
{
    g_autofree char *kebab = names_kebab(setting->name);
    g_autofree char *upper = g_ascii_strup(g_strdelimit(kebab, "-", '_'), -1);
    return g_strconcat("BH_", upper, NULL);
}

static json_t *coerce_count(const json_t *value)
{
    json_auto_t *number = coerce_number(value);
    json_int_t count = json_is_integer(number) ? json_integer_value(number) : -1;
    return count >= 0 && count <= G_MAXINT ? json_incref(number) : NULL;
}

/* A line break in one would start another, and the library writes those that frame a request. */
static json_t *coerce_headers(const json_t *value)
{
    static const char valid[] = "^(?!(host|connection|upgrade|content-length|transfer-encoding):)"
                                "[\\w!#$%&'*+.^`|~-]+:[\\t -~]*\\z";
    json_auto_t *headers =
        json_is_string(value) ? coerce_comma_list(json_string_value(value)) : coerce_strings(value);
    size_t i;
    json_t *header;
    json_array_foreach (headers, i, header)
        if (!g_regex_match_simple(valid, json_string_value(header), G_REGEX_CASELESS, 0))
            return NULL;
    return json_incref(headers);
}

/* The text of an object, which may be given as either. */
static json_t *coerce_object_text(const json_t *value)
{
    json_auto_t *parsed =
        json_is_string(value) ? json_loads(json_string_value(value), 0, NULL) : NULL;
    const json_t *object = parsed ?: value;
    g_autofree char *text = json_is_object(object) ? json_to_text(object) : NULL;
    return text ? json_string(text) : NULL;
}

json_t *setting_coerce(const Setting *setting, const json_t *value, const char *place,
                       GError **error)
{
    json_t *result = NULL;
    const char *wanted = "a string";
    if (setting->choices) {
        result = coerce_choice(value, setting->choices);
        wanted = setting->choices;
    } else if (setting->offset == AT(headers)) {
        result = coerce_headers(value);
        wanted = "a list of \"Name: value\" in ASCII, with \\, for a comma, and without Host, "
                 "Connection, Upgrade, "
                 "Content-Length or Transfer-Encoding";
    } else if (setting->offset == AT(capabilities)) {
        result = coerce_object_text(value);
        wanted = "a JSON object";
    } else if (setting->type == SETTING_INT) {
        result = coerce_count(value);
        wanted = "a whole number, 0 or more";
    } else if (setting->type == SETTING_BOOL) {
        result = coerce_bool(value);
        wanted = "true or false";
    } else if (setting->type == SETTING_LIST) {
        result = json_is_string(value)  ? coerce_comma_list(json_string_value(value))
                 : json_is_array(value) ? coerce_strings(value)
                                        : NULL;
        wanted = "a list of strings";
    } else if (json_is_string(value)) {
        result = coerce_string(value);
    }
    /* The value is not quoted: it may be an endpoint's URL in the wrong place. */
    if (!result)
        error_set(error, E_BAD_ARG, "%s in %s is not valid; make it %s", setting->name, place,
                  wanted);
    return result;
}
