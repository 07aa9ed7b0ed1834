#include "chat/errand.h"

#include "dispatch/job.h"
#include "os/thread.h"

typedef struct {
    json_t *order;
    Settings *settings;
    ErrandWork work;
    ErrandDone done;
    Cancel cancel;
    pthread_t thread;
} Errand;

static void release(Errand *errand)
{
    json_decref(errand->order);
    settings_unref(errand->settings);
    g_free(errand);
}

static void errand_free(void *data)
{
    Errand *errand = data;
    cancel_raise(&errand->cancel, E_CANCELLED);
    pthread_join(errand->thread, NULL);
    release(errand);
}

void errands_init(Broker *broker)
{
    broker->errands = g_ptr_array_new_with_free_func(errand_free);
    broker->spent_lanes = json_array();
}

void errands_clear(Broker *broker)
{
    g_ptr_array_unref(broker->errands);
    json_decref(broker->spent_lanes);
}

static Errand *errand_with(const Broker *broker, const char *key, const char *value)
{
    for (guint i = 0; i < broker->errands->len; i++)
        if (json_member_is(((Errand *)broker->errands->pdata[i])->order, key, value))
            return broker->errands->pdata[i];
    return NULL;
}

void errands_spend_lane(Broker *broker, const Transcript *chat)
{
    g_autofree char *lane = broker_lane(chat);
    json_array_append_new(broker->spent_lanes, json_string(lane));
}

static json_t *take_idle_lanes(Broker *broker)
{
    for (guint i = 0; i < broker->chats->len; i++) {
        Transcript *other = broker->chats->pdata[i];
        if (turn_is_running(other) || !json_object_get(other->facts, "targetId"))
            continue;
        errands_spend_lane(broker, other);
        turn_set_fact(other, "targetId", NULL);
    }
    json_t *lanes = broker->spent_lanes;
    broker->spent_lanes = json_array();
    return lanes;
}

static void *run(void *data)
{
    Errand *errand = data;
    json_t *result = errand->work(errand->order, errand->settings, &errand->cancel);
    broker_post(json_pack("{s:s,s:s,s:o}", "to", "errands", "ticket",
                          json_get_text(errand->order, "ticket"), "result", result));
    return NULL;
}

void errand_start(Broker *broker, Transcript *chat, json_t *source, const json_t *given,
                  ErrandWork work, ErrandDone done)
{
    g_autoptr(GError) error = NULL;
    json_auto_t *placed = json_copy(source);
    json_object_set(placed, "cwd", json_object_get(chat->facts, "workspace"));
    Settings *settings = settings_resolve(placed, &error);
    if (!settings) {
        turn_end(chat, "badSettings", error->message);
        return;
    }
    Errand *errand = g_new(Errand, 1);
    *errand = (Errand){json_deep_copy(chat->facts), settings, work, done};
    g_autofree char *lane = broker_lane(chat), *ticket = g_uuid_string_random();
    json_object_update_new(errand->order, json_deep_copy(given));
    json_object_update_new(errand->order,
                           json_pack("{s:s,s:s,s:s,s:o}", "chat", chat->id, "lane", lane, "ticket",
                                     ticket, "idleLanes", take_idle_lanes(broker)));
    if (thread_start(&errand->thread, run, errand)) {
        g_ptr_array_add(broker->errands, errand);
        return;
    }
    release(errand);
    turn_end(chat, "agentFailed", "the daemon cannot start a thread");
}

void errands_receive(Broker *broker, const json_t *message)
{
    Errand *errand = errand_with(broker, "ticket", json_get_text(message, "ticket"));
    if (!errand)
        return;
    Transcript *chat = broker_find(broker, json_get_text(errand->order, "chat"));
    ErrandDone done = errand->done;
    g_ptr_array_remove(broker->errands, errand);
    if (chat)
        done(broker, chat, json_object_get(message, "result"));
}

bool errand_interrupt(Broker *broker, const Transcript *chat)
{
    Errand *errand = errand_with(broker, "chat", chat->id);
    if (errand)
        cancel_raise(&errand->cancel, E_CANCELLED);
    jobs_notice_cancels();
    return errand != NULL;
}

bool errand_drop(Broker *broker, const Transcript *chat)
{
    return g_ptr_array_remove(broker->errands, errand_with(broker, "chat", chat->id));
}
