#include "tools/browser/context_data.h"

#include "base/text.h"
#include "dispatch/call.h"
#include "os/file.h"
#include "page/context/login.h"
#include "page/context/storage.h"
#include "policy/redact.h"
#include "policy/url.h"
#include "store/path.h"

enum { VALUE_SHOWN_MAX = 300, LISTING_TOKENS = 2000, LOGIN_BYTES_MAX = 32 << 20 };

static const char HIDDEN[] = "[hidden]";

static char *shown_origin(Call *call, GError **error)
{
    g_autofree char *url = page_url(call->page);
    char *origin = url_origin(url);
    if (!origin)
        error_set(error, E_BAD_ARG, "the tab shows no site; open a page of the one that you mean");
    return origin;
}

static bool require_pair(const Call *call, GError **error)
{
    return (json_get_filled(call->args, "name") && json_get_string(call->args, "value")) ||
           error_set(error, E_BAD_ARG, "%s needs name and value; add them",
                     json_get_text(call->args, "action"));
}

static void keep_named(const Call *call, json_t *list)
{
    for (size_t i = json_array_size(list); json_get_filled(call->args, "name") && i-- > 0;)
        if (!json_member_is(json_array_get(list, i), "name", json_get_filled(call->args, "name")))
            json_array_remove(list, i);
}

static void append_entry(GString *text, const json_t *entry)
{
    text_quote_cut(text, json_get_text(entry, "name"), 100);
    g_string_append_c(text, '=');
    if (json_member_is(entry, "value", HIDDEN))
        g_string_append(text, HIDDEN);
    else
        text_quote_cut(text, json_get_text(entry, "value"), VALUE_SHOWN_MAX);
    if (!json_object_get(entry, "domain"))
        return;
    g_autofree char *place =
        g_strconcat(json_get_text(entry, "domain"), json_get_text(entry, "path"), NULL);
    text_quote_cut(g_string_append_c(text, ' '), place, 200);
    g_string_append(text, json_get_bool(entry, "httpOnly", false) ? " httpOnly" : "");
    g_string_append(text, json_get_bool(entry, "secure", false) ? " secure" : "");
}

static void list_entries(Call *call, const char *key, json_t *entries)
{
    size_t count = json_array_size(entries), shown = 0;
    for (; shown < count && text_tokens(call->text->str) < LISTING_TOKENS; shown++) {
        call_new_line(call);
        append_entry(call->text, json_array_get(entries, shown));
    }
    if (!count)
        g_string_append_printf(call->text, "no %s", key);
    else if (shown < count)
        g_string_append_printf(call->text, "\n(%zu more; ask for one by name)", count - shown);
    json_object_update_new(call->value,
                           json_pack("{s:O,s:I}", key, entries, "count", (json_int_t)count));
}

bool context_cookies(Call *call, GError **error)
{
    json_auto_t *cookies = storage_cookies(call->page, call->deadline, error);
    if (!cookies)
        return false;
    keep_named(call, cookies);
    for (size_t i = 0; !call->settings->reveal_cookies && i < json_array_size(cookies); i++)
        json_object_set_new(json_array_get(cookies, i), "value", json_string(HIDDEN));
    list_entries(call, "cookies", cookies);
    return true;
}

bool context_set_cookie(Call *call, GError **error)
{
    if (!require_pair(call, error))
        return false;
    g_autofree char *url =
        json_get_filled(call->args, "url")
            ? url_admit(json_get_filled(call->args, "url"), call->settings, error)
            : shown_origin(call, error);
    if (!url)
        return false;
    json_auto_t *cookies =
        json_pack("[{s:s,s:s,s:s,s:b,s:O*}]", "name", json_get_filled(call->args, "name"), "value",
                  json_get_text(call->args, "value"), "url", url, "httpOnly",
                  json_get_bool(call->args, "httpOnly", false), "expires",
                  json_object_get(call->args, "expires"));
    if (!storage_set_cookies(call->page, cookies, call->deadline, error))
        return false;
    text_quote_cut(g_string_append(call->text, "set cookie "), json_get_filled(call->args, "name"),
                   100);
    return true;
}

bool context_clear_cookies(Call *call, GError **error)
{
    json_auto_t *cookies = storage_cookies(call->page, call->deadline, error);
    if (!cookies)
        return false;
    keep_named(call, cookies);
    size_t count = json_array_size(cookies);
    for (size_t i = 0; i < count; i++)
        if (!storage_delete_cookie(call->page, json_array_get(cookies, i), call->deadline, error))
            return false;
    g_string_append_printf(call->text, "cleared %zu of this page's cookies", count);
    json_object_set_new(call->value, "count", json_integer((json_int_t)count));
    return true;
}

static StorageArea area_of(Call *call, const char *origin)
{
    return storage_area(call->page, origin, !json_member_is(call->args, "area", "session"));
}

bool context_storage(Call *call, GError **error)
{
    g_autofree char *origin = shown_origin(call, error);
    json_auto_t *items =
        origin ? storage_items(area_of(call, origin), call->deadline, error) : NULL;
    if (!items)
        return false;
    keep_named(call, items);
    for (size_t i = 0; !call->settings->reveal_cookies && i < json_array_size(items); i++) {
        json_t *item = json_array_get(items, i);
        const char *value = json_get_text(item, "value");
        g_autofree char *shown = redact_is_secret_item(json_get_text(item, "name"), value)
                                     ? g_strdup(HIDDEN)
                                     : redact_body(value);
        json_object_set_new(item, "value", json_text(shown));
    }
    list_entries(call, "items", items);
    return true;
}

static bool put(Call *call, const char *value, GError **error)
{
    g_autofree char *origin = shown_origin(call, error);
    if (!origin || !storage_put(area_of(call, origin), json_get_filled(call->args, "name"), value,
                                call->deadline, error))
        return false;
    g_string_append(call->text, value ? "stored " : "cleared ");
    if (json_get_filled(call->args, "name"))
        text_quote_cut(call->text, json_get_filled(call->args, "name"), 100);
    else
        g_string_append(call->text, "this origin's storage");
    return true;
}

bool context_set_storage(Call *call, GError **error)
{
    return require_pair(call, error) && put(call, json_get_text(call->args, "value"), error);
}

bool context_clear_storage(Call *call, GError **error)
{
    return put(call, NULL, error);
}

bool context_save(Call *call, GError **error)
{
    json_auto_t *state = login_capture(call->page, call->deadline, error);
    if (!state)
        return false;
    g_autofree char *marked = json_to_text(state), *text = login_unmark_units(marked);
    g_autofree char *name = call_file_name(call, "login", "json");
    g_autofree char *path =
        path_write_new(call->settings->login_dir, name, text, strlen(text), error);
    if (!path)
        return false;
    int cookies = (int)json_array_size(json_object_get(state, "cookies"));
    int origins = (int)json_array_size(json_object_get(state, "origins"));
    g_string_append_printf(call->text, "saved %d cookies and the storage of %d origins to %s",
                           cookies, origins, path);
    json_object_update_new(call->value, json_pack("{s:o,s:i,s:i}", "path", json_text(path),
                                                  "cookies", cookies, "origins", origins));
    return true;
}

bool context_load(Call *call, GError **error)
{
    if (!json_get_filled(call->args, "path"))
        return error_set(error, E_BAD_ARG, "load needs path; name a file in %s",
                         call->settings->login_dir);
    g_autofree char *path =
        path_resolve_file(call->settings->login_dir, json_get_filled(call->args, "path"), error);
    if (!path)
        return false;
    if (file_info(path).size > LOGIN_BYTES_MAX)
        return error_set(error, E_LIMIT, "the file passes %d MB; give a smaller one",
                         LOGIN_BYTES_MAX >> 20);
    g_autofree char *text = NULL;
    gsize size;
    if (!g_file_get_contents(path, &text, &size, error))
        return false;
    /* The parser's own message would quote the file. */
    g_autofree char *marked =
        login_mark_units(text + (g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0));
    json_auto_t *state = json_parse_repaired(marked, strlen(marked), NULL);
    json_t *counts = login_restore(call->page, state, call->deadline, error);
    if (!counts)
        return false;
    g_string_append_printf(
        call->text, "loaded %d cookies and the storage of %d origins; open or reload the page",
        json_get_int(counts, "cookies", 0), json_get_int(counts, "origins", 0));
    if (json_get_int(counts, "skipped", 0))
        g_string_append_printf(call->text, "\nskipped %d that the rules about origins forbid",
                               json_get_int(counts, "skipped", 0));
    const json_t *refused = json_object_get(counts, "refused");
    for (size_t i = 0; i < MIN(json_array_size(refused), 20); i++)
        text_quote_cut(g_string_append(call->text, i ? ", "
                                                     : "\nthe browser took none of these cookies, "
                                                       "which have expired or break its rules: "),
                       json_string_value(json_array_get(refused, i)), 60);
    json_object_update_new(call->value, counts);
    return true;
}
