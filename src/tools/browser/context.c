#include "base/text.h"
#include "dispatch/call.h"
#include "os/file.h"
#include "page/context/emulation.h"
#include "page/context/grants.h"
#include "page/network/har.h"
#include "page/network/routes.h"
#include "policy/url.h"
#include "store/path.h"
#include "tools/browser/context_data.h"
#include "tools/common_params.h"

enum { LONGEST_PATTERN = 1000, LONGEST_BODY = 1 << 20 };

#define IOS_AGENT(device)                                                                          \
    "Mozilla/5.0 (" device " OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "     \
    "Version/17.5 Mobile/15E148 Safari/604.1"

static const struct {
    const char *name;
    int width, height, dpr;
    const char *agent; /* NULL for one that is not mobile */
} devices[] = {
    {"phone", 390, 844, 3, IOS_AGENT("iPhone; CPU iPhone")},
    {"tablet", 820, 1180, 2, IOS_AGENT("iPad; CPU")},
    {"desktop", 1280, 720, 1},
};

static const struct {
    const char *key;
    double least, most;
    bool zero_counts;
} ranges[] = {
    {"width", 50, 10000},        {"height", 50, 10000},          {"dpr", 0.25, 5},
    {"latitude", -90, 90, true}, {"longitude", -180, 180, true}, {"cpuSlowdown", 1, 20},
};

static const char *const texts[] = {"userAgent", "colorScheme", "locale",
                                    "timezone",  "network",     "media"};
static const char *const switches[] = {"mobile", "offline", "reducedMotion"};

static bool status(Call *call, G_GNUC_UNUSED GError **error)
{
    json_t *overrides = emulation_current(call->page), *routes = routes_list(call->page), *value;
    const char *key;
    if (json_object_size(overrides))
        call_new_line(call);
    if (json_object_size(overrides) || !json_array_size(routes))
        g_string_append(call->text,
                        json_object_size(overrides) ? "emulating" : "emulating nothing");
    json_object_foreach (overrides, key, value) {
        g_string_append_printf(call->text, " %s=", key);
        if (json_is_string(value))
            text_quote_cut(call->text, json_string_value(value), 40);
        else if (json_is_number(value))
            g_string_append_printf(call->text, "%.9g", json_number_value(value));
        else
            g_string_append(call->text, "true");
    }
    size_t i;
    json_array_foreach (routes, i, value) {
        call_new_line(call);
        g_autofree char *headers = json_object_get(value, "headers")
                                       ? json_to_text(json_object_get(value, "headers"))
                                       : NULL;
        g_string_append(call->text, headers                            ? "adding headers for "
                                    : json_object_get(value, "status") ? "mocking "
                                                                       : "blocking ");
        text_quote_cut(call->text, json_get_text(value, "url"), 200);
        if (headers)
            g_string_append_printf(call->text, ": %s", headers);
        else
            g_string_append_printf(call->text, " (%d so far)", json_get_int(value, "hits", 0));
    }
    json_t *grants = stand_ins_list(call->page);
    json_array_foreach (grants, i, value) {
        call_new_line(call);
        g_string_append_printf(call->text, "granted %s to %s", json_get_text(value, "name"),
                               json_get_text(value, "origin"));
    }
    json_object_update_new(call->value, json_pack("{s:o,s:o,s:o}", "emulation", overrides, "routes",
                                                  routes, "permissions", grants));
    return true;
}

static json_t *device_values(const json_t *args)
{
    for (size_t i = 0; i < G_N_ELEMENTS(devices); i++)
        if (json_member_is(args, "device", devices[i].name))
            return json_pack("{s:i,s:i,s:i,s:o?,s:s?}", "width", devices[i].width, "height",
                             devices[i].height, "dpr", devices[i].dpr, "mobile",
                             devices[i].agent ? json_true() : NULL, "userAgent", devices[i].agent);
    return json_object();
}

static bool read_changes(const json_t *args, json_t *changes, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ranges); i++) {
        double number = json_get_number(args, ranges[i].key, 0);
        if (!json_object_get(args, ranges[i].key) || (number == 0 && !ranges[i].zero_counts))
            continue;
        if (number < ranges[i].least || number > ranges[i].most)
            return error_set(error, E_BAD_ARG, "%s must be from %g to %g", ranges[i].key,
                             ranges[i].least, ranges[i].most);
        json_object_set(changes, ranges[i].key, json_object_get(args, ranges[i].key));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        if (*json_get_text(args, texts[i]))
            json_object_set(changes, texts[i], json_object_get(args, texts[i]));
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        if (json_object_get(args, switches[i]))
            json_object_set(changes, switches[i],
                            json_get_bool(args, switches[i], false) ? json_true() : json_null());

    if (!json_object_get(changes, "latitude") != !json_object_get(changes, "longitude"))
        return error_set(error, E_BAD_ARG, "a position needs both latitude and longitude");
    if (json_object_get(changes, "locale") &&
        !g_regex_match_simple("^[a-z]{2,3}(-[a-z0-9]{2,8}){0,4}\\z",
                              json_get_text(changes, "locale"), G_REGEX_CASELESS, 0))
        return error_set(error, E_BAD_ARG, "locale is not valid; give a tag such as de-DE");
    return json_object_size(changes) ||
           error_set(
               error, E_BAD_ARG,
               "emulate needs device, width, height, colorScheme, locale, timezone, latitude "
               "and longitude, offline, network, cpuSlowdown, reducedMotion or media; add one");
}

static bool emulate(Call *call, GError **error)
{
    json_auto_t *changes = device_values(call->args);
    return read_changes(call->args, changes, error) &&
           emulation_change(call->page, changes, call->deadline, error) && status(call, error);
}

static const char *type_of_body(const char *body)
{
    json_auto_t *parsed = json_loads(body, 0, NULL);
    return parsed         ? "application/json"
           : *body == '<' ? "text/html; charset=utf-8"
                          : "text/plain; charset=utf-8";
}

/* It was saved by us, or put where the user's files go. */
static json_t *read_archive(const Call *call, const char *name, GError **error)
{
    g_autofree char *path = path_resolve_file(call->settings->download_dir, name, NULL)
                                ?: path_resolve_file(call->settings->upload_dir, name, error);
    g_autofree char *text = NULL;
    gsize size;
    if (path && file_info(path).size > HAR_BYTES_MAX)
        error_set(error, E_LIMIT, "the HAR passes %d MB; save one with fewer requests",
                  HAR_BYTES_MAX >> 20);
    else if (path && g_file_get_contents(path, &text, &size, error)) {
        size_t mark = g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0;
        json_error_t fault;
        json_auto_t *har = json_parse_repaired(text + mark, size - mark, &fault);
        if (har)
            return har_read_answers(har, error);
        error_set(error, E_BAD_ARG,
                  "the file is no HAR: its JSON breaks at line %d, column %d; save it again",
                  fault.line, fault.column);
    }
    return NULL;
}

static bool replay_archive(Call *call, GError **error)
{
    json_t *answers = read_archive(call, json_get_text(call->args, "path"), error);
    json_auto_t *route =
        answers ? json_pack("{s:s,s:i,s:o}", "url", json_get_filled(call->args, "url") ?: "*",
                            "status", 200, "answers", answers)
                : NULL;
    if (!route || !routes_add(call->page, route, call->deadline, error))
        return false;
    g_string_append_printf(call->text,
                           "the HAR answers %zu requests; any other goes to the network",
                           json_object_size(answers));
    return status(call, error);
}

static bool add_route(Call *call, GError **error)
{
    if (json_member_is(call->args, "action", "mock") && json_get_filled(call->args, "path"))
        return replay_archive(call, error);
    const char *url = json_get_text(call->args, "url"), *body = json_get_text(call->args, "body");
    const char *type = json_get_text(call->args, "contentType");
    int code = json_get_int(call->args, "status", 200);
    if (!*url || strlen(url) > LONGEST_PATTERN)
        return error_set(error, E_BAD_ARG, "give url: part of a URL, where * is anything");
    if (code < 200 || code > 599 || strpbrk(type, "\r\n"))
        return error_set(error, E_BAD_ARG,
                         "give a status from 200 to 599, and contentType on one line");
    if (strlen(body) > LONGEST_BODY)
        return error_set(error, E_LIMIT, "body passes 1 MB; give a shorter one");
    json_auto_t *route = json_member_is(call->args, "action", "block")
                             ? json_pack("{s:s}", "url", url)
                             : json_pack("{s:s,s:i,s:s,s:s}", "url", url, "status", code, "body",
                                         body, "contentType", *type ? type : type_of_body(body));
    return routes_add(call->page, route, call->deadline, error) && status(call, error);
}

static bool add_header(Call *call, GError **error)
{
    const char *value = json_get_text(call->args, "value");
    g_autofree char *name = g_ascii_strdown(json_get_text(call->args, "name"), -1),
                    *here = page_url(call->page);
    g_autofree char *origin = url_origin(json_get_filled(call->args, "url") ?: here);
    if (!origin || !g_regex_match_simple("^[a-z0-9_-]{1,100}\\z", name, 0, 0) ||
        strpbrk(value, "\r\n"))
        return error_set(error, E_BAD_ARG,
                         "header needs a name, a value on one line, and the origin in url unless "
                         "it is the page's");
    json_auto_t *route = json_pack("{s:s,s:{s:s}}", "url", origin, "headers", name, value);
    return routes_add(call->page, route, call->deadline, error) && status(call, error);
}

static bool grant(Call *call, GError **error)
{
    const char *name = json_get_text(call->args, "name");
    const char *stand_in = grants_give_permission(call->page, name, error);
    if (!stand_in)
        return false;
    g_string_append_printf(call->text,
                           "granted %s to this origin, in this tab alone; the page gets %s", name,
                           stand_in);
    return true;
}

static bool add_passkey(Call *call, GError **error)
{
    if (!grants_add_passkey(call->page, call->deadline, error))
        return false;
    g_string_append(
        call->text,
        "this tab has a virtual authenticator; the passkeys that it makes end with the tab");
    return true;
}

static bool reset(Call *call, GError **error)
{
    const char *url = json_get_filled(call->args, "url");
    json_auto_t *changes = url ? json_object() : emulation_current(call->page);
    for (void *at = json_object_iter(changes); at; at = json_object_iter_next(changes, at))
        json_object_iter_set_new(changes, at, json_null());
    if (!url)
        stand_ins_revoke(call->page);
    return routes_remove(call->page, url, call->deadline, error) &&
           emulation_change(call->page, changes, call->deadline, error) && status(call, error);
}

typedef enum {
    CHANGES = 1 << 0,
    PREPARES = 1 << 1, /* it makes sense before the first page, so it opens a tab if need be */
    HARMLESS = 1 << 2, /* it reads no secret and forges no answer */
} Traits;

static const struct {
    const char *name;
    bool (*run)(Call *call, GError **error);
    Traits traits;
} actions[] = {
    {"emulate", emulate, CHANGES | PREPARES | HARMLESS},
    {"block", add_route, CHANGES | PREPARES},
    {"mock", add_route, CHANGES | PREPARES},
    {"reset", reset, CHANGES | HARMLESS},
    {"header", add_header, CHANGES | PREPARES},
    {"grant", grant, CHANGES},
    {"passkey", add_passkey, CHANGES | PREPARES},
    {"status", status, HARMLESS},
    {"cookies", context_cookies},
    {"setCookie", context_set_cookie, CHANGES | PREPARES},
    {"clearCookies", context_clear_cookies, CHANGES},
    {"storage", context_storage},
    {"setStorage", context_set_storage, CHANGES},
    {"clearStorage", context_clear_storage, CHANGES},
    {"save", context_save},
    {"load", context_load, CHANGES | PREPARES},
};

static size_t action_of(const json_t *args)
{
    size_t i = 0;
    while (!json_member_is(args, "action", actions[i].name))
        i++;
    return i;
}

static bool writes(const json_t *args)
{
    return actions[action_of(args)].traits & CHANGES;
}

static bool evades_consent(const json_t *args)
{
    return !(actions[action_of(args)].traits & HARMLESS);
}

static bool run(Call *call, GError **error)
{
    size_t i = action_of(call->args);
    g_autoptr(GError) cause = NULL;
    if (!call_take_tab(call, TAB_CURRENT, &cause)) {
        if (error_code(cause) != E_NO_TAB || !(actions[i].traits & PREPARES) ||
            *json_get_text(call->args, "targetId"))
            return error_pass(error, g_steal_pointer(&cause));
        if (!call_take_tab(call, TAB_NEW, error))
            return false;
    }
    json_object_update_new(call->value, json_pack("{s:s,s:b,s:s}", "action", actions[i].name, "ok",
                                                  true, "targetId", page_target_id(call->page)));
    return actions[i].run(call, error);
}

const Tool tool_context = {
    .name = "browser_context",
    .title = "Set the tab's surroundings",
    .description = "For this tab: emulate, block, mock (path: a HAR), add a header or grant a "
                   "permission (reset undoes these); add a passkey; cookies, storage; save or load "
                   "a login (path).",
    .params =
        (const Param[]){
            {"action", PARAM_STRING, "What to do. status lists the overrides and rules.",
             PARAM_REQUIRED,
             "emulate|block|mock|header|reset|grant|passkey|status|cookies|setCookie|clearCookies|"
             "storage|setStorage|"
             "clearStorage|save|load"},
            {"device", PARAM_STRING, "For emulate: a size, scale, touch screen and user agent.",
             .choices = "phone|tablet|desktop"},
            {"width", PARAM_NUMBER, "For emulate: of the viewport, from 50 to 10,000 CSS pixels."},
            {"height", PARAM_NUMBER, "See width."},
            {"dpr", PARAM_NUMBER, "Device pixels for one CSS pixel, up to 5.", PARAM_UNLISTED},
            {"mobile", PARAM_BOOL, "A touch screen that obeys the viewport tag.", PARAM_UNLISTED},
            {"userAgent", PARAM_STRING, "The User-Agent.", PARAM_UNLISTED},
            {"colorScheme", PARAM_STRING, "For emulate.", .choices = "light|dark"},
            {"locale", PARAM_STRING, "For emulate: a tag such as de-DE."},
            {"timezone", PARAM_STRING, "For emulate: a name such as Asia/Tokyo."},
            {"latitude", PARAM_NUMBER,
             "For emulate: with longitude, a position that pages may read."},
            {"longitude", PARAM_NUMBER, "See latitude."},
            {"offline", PARAM_BOOL, "For emulate: fail every request."},
            {"network", PARAM_STRING, "For emulate: as slow as DevTools' preset of that name.",
             .choices = "3g|slow4g|fast4g"},
            {"cpuSlowdown", PARAM_NUMBER,
             "For emulate: how many times slower scripts run, up to 20."},
            {"reducedMotion", PARAM_BOOL, "For emulate: the user prefers less motion."},
            {"media", PARAM_STRING, "For emulate: which style rules apply.",
             .choices = "screen|print"},
            {"url", PARAM_STRING,
             "For block, mock and reset: part of a URL, where * is anything. For setCookie and "
             "header: the "
             "site, by default the page's.",
             .hint = "URL part; * is anything"},
            {"status", PARAM_NUMBER, "For mock; default 200."},
            {"body", PARAM_STRING, "For mock: up to 1 MB of text."},
            {"contentType", PARAM_STRING, "For mock; by default JSON, HTML or text, as body is.",
             PARAM_UNLISTED},
            {"name", PARAM_STRING,
             "A cookie, an item, a header or a permission. Reading and clearing take all without "
             "it."},
            {"value", PARAM_STRING, "For setCookie, setStorage and header."},
            {"httpOnly", PARAM_BOOL, "For setCookie.", PARAM_UNLISTED},
            {"expires", PARAM_NUMBER, "For setCookie: Unix time in seconds.", PARAM_UNLISTED},
            {"area", PARAM_STRING, "Which storage; default local.", PARAM_UNLISTED,
             "local|session"},
            {"path", PARAM_STRING,
             "For save and load: a storageState file under loginDir. For mock: a HAR to answer "
             "from, under downloadDir or uploadDir."},
            PARAM_TARGET_ID,
            {0},
        },
    .verbs =
        (const Verb[]){
            {"context", "action name? value?", NULL,
             "Emulate a device, block or mock requests, use cookies, storage and saved logins",
             "bh context emulate --device phone --locale de-DE\nbh context mock --url /api/user "
             "--body '{\"name\":\"Ada\"}'\nbh context setCookie theme dark\nbh context save --path "
             "shop.json"},
            {0},
        },
    .timeout_ms = 30000,
    .writes = writes,
    .evades_consent = evades_consent,
    .run = run,
};
