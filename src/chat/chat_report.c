#include "chat/chat_report.h"

#include "chat/errand.h"
#include "chat/turn.h"
#include "dispatch/dispatch.h"

static json_t *work(const json_t *order, const Settings *settings, Cancel *cancel)
{
    json_auto_t *args = json_pack("{s:s}", "action", "saveTrace");
    return dispatch_call(json_get_text(order, "lane"), settings, "browser_task", args,
                         (Caller){cancel});
}

static void on_done(G_GNUC_UNUSED Broker *broker, Transcript *chat, const json_t *reply)
{
    const char *path = json_get_string(json_object_get(reply, "value"), "path");
    if (path)
        turn_add_file(chat, path);
    turn_end(chat, path ? NULL : "noReport", path ? NULL : json_get_text(reply, "text"));
}

void chat_report_save(Broker *broker, Transcript *chat)
{
    json_auto_t *source = broker_source(broker);
    turn_begin(chat, "working");
    if (turn_make_workspace(chat))
        errand_start(broker, chat, source, NULL, work, on_done);
}
