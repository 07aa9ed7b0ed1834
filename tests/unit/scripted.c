#include "scripted.h"

#include "base/lock.h"

static void record(void *data, const char *text, size_t size)
{
    Scripted *scripted = data;
    LOCK_SCOPE(&scripted->lock);
    g_assert_cmpint(json_array_append_new(scripted->sent, json_loadb(text, size, 0, NULL)), ==, 0);
}

static void keep_open(void *data G_GNUC_UNUSED)
{
}

Scripted *scripted_new(void)
{
    Scripted *scripted = g_new0(Scripted, 1);
    lock_init(&scripted->lock, LOCK_INNERMOST);
    scripted->sent = json_array();
    scripted->cdp = cdp_new((CdpTransport){record, keep_open, scripted}, NULL);
    return scripted;
}

void scripted_free(Scripted *scripted)
{
    cdp_free(scripted->cdp);
    json_decref(scripted->sent);
    lock_destroy(&scripted->lock);
    g_free(scripted);
}

void scripted_say(Scripted *scripted, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *text = g_strdelimit(g_strdup_vprintf(format, args), "'", '"');
    va_end(args);
    cdp_received(scripted->cdp, text, strlen(text));
}

void scripted_assert_sent(Scripted *scripted, const char *expected)
{
    LOCK_SCOPE(&scripted->lock);
    g_autofree char *sent = g_strdelimit(json_to_text(scripted->sent), "\"", '\'');
    g_assert_cmpstr(sent, ==, expected);
}
