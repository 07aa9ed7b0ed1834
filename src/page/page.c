/* The object itself. It calls none of its parts: attach.c gives it those. */
#include "page/internal.h"

#include "base/clock.h"
#include "base/text.h"

enum { MOST_NOTICES = 8 };

static char channel[24];

static void choose_channel(void)
{
    g_snprintf(channel, sizeof channel, "x%08x%08x", g_random_int(), g_random_int());
}

const char *page_channel(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, choose_channel);
    return channel;
}

void page_add_notice(Page *page, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *notice = g_strdup_vprintf(format, args);
    va_end(args);
    if (g_ptr_array_find_with_equal_func(page->notices, notice, g_str_equal, NULL))
        return;
    if (page->notices->len < MOST_NOTICES)
        g_ptr_array_add(page->notices, g_steal_pointer(&notice));
    else
        page->notices_dropped++;
}

guint page_take_notices(Page *page, GString *out)
{
    LOCK_SCOPE(&page->lock);
    guint count = page->notices->len;
    for (guint i = 0; i < count; i++)
        g_string_append_printf(out, "\n%s", (char *)page->notices->pdata[i]);
    if (page->notices_dropped)
        g_string_append_printf(out, "\n(%u more alerts, errors or downloads)",
                               page->notices_dropped);
    g_ptr_array_set_size(page->notices, 0);
    page->notices_dropped = 0;
    return count;
}

void page_interrupt(Page *page, ErrorCode code)
{
    cancel_raise(&page->interrupt, code);
    cdp_wake(page->session.cdp);
}

const char *page_target_id(const Page *page)
{
    return page->target_id;
}

bool page_is_gone(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return page->gone;
}

char *page_url(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return g_strdup(page->url);
}

Deadline page_enter(Page *page, const Settings *settings, gint64 job_began_us, Deadline deadline)
{
    page->continues = page->left_us > job_began_us;
    if (!page->suspended) {
        PAGE_TELL_PARTS(page, enter);
    }
    LOCK_SCOPE(&page->lock);
    g_autoptr(Settings) old = page->settings;
    page->settings = settings_ref(settings);
    page->in_call = true;
    deadline.interrupt = &page->interrupt;
    return deadline;
}

void page_leave(Page *page)
{
    LOCK_SCOPE(&page->lock);
    page->in_call = false;
    page->hooks = (CallHooks){0};
    page->left_us = clock_now_us();
}

void page_attend(Page *page)
{
    LOCK_SCOPE(&page->lock);
    if (page->hooks.attend)
        page->hooks.attend(page);
}

bool page_wait_event(Page *page, Deadline deadline, const char *what, GError **error)
{
    return page->hooks.attend && page->hooks.attend(page)
               ? deadline_check(deadline, what, error)
               : deadline_wait(deadline, &page->changed, &page->lock, what, error);
}

json_t *page_dialog(Page *page)
{
    LOCK_SCOPE(&page->lock);
    return json_deep_copy(page->dialog);
}

bool page_describe_dialog(Page *page, GString *out)
{
    json_auto_t *dialog = page_dialog(page);
    if (!dialog)
        return false;
    g_string_append_printf(out, "%s dialog ", json_get_text(dialog, "type"));
    if (json_member_is(dialog, "type", "beforeunload"))
        g_string_append(out, "(leave this page, and lose what is unsaved?)");
    else
        text_quote_cut(out, json_get_text(dialog, "message"), 1000);
    if (*json_get_text(dialog, "defaultPrompt")) {
        g_string_append(out, " default=");
        text_quote_cut(out, json_get_text(dialog, "defaultPrompt"), 200);
    }
    g_string_append(out, " is open; answer it with action dialog, accept true or false");
    return true;
}

bool page_check_usable(Page *page, GError **error)
{
    g_autoptr(GString) dialog = g_string_new(NULL);
    if (page_describe_dialog(page, dialog))
        return error_set(error, E_DIALOG_OPEN, "a %s", dialog->str);
    LOCK_SCOPE(&page->lock);
    if (page->crashed)
        return error_set(error, E_TARGET_CLOSED, "the page crashed; reload it or open another");
    return true;
}
