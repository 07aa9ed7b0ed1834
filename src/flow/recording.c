#include "flow/recording.h"

#include "base/clock.h"
#include "dispatch/step.h"
#include "page/input/action_kinds.h"
#include "page/input/landmark.h"
#include "page/network/held_writes.h"
#include "page/network/network.h"
#include "policy/words.h"

enum { MOST_WRITES = 20, MOST_TEXTS = 5 };

json_t *recording_of(Lane *lane)
{
    json_t *memory = lane_memory(lane);
    if (!json_object_get(memory, "recording"))
        json_object_set_new(memory, "recording", json_pack("{s:[]}", "steps"));
    return json_object_get(memory, "recording");
}

json_t *recording_steps(const json_t *recording)
{
    json_t *steps = json_array(), *text;
    size_t i;
    json_array_foreach (json_object_get(recording, "steps"), i, text)
        json_array_append_new(steps, json_loads(json_string_value(text), 0, NULL));
    return steps;
}

json_t *recording_writes(Page *page, gint64 since_us)
{
    held_writes_hide_stopped(page);
    return network_events(page, (NetworkQuery){.limit = MOST_WRITES, .writes_since_us = since_us},
                          deadline_in(1000, NULL));
}

static bool is_recorded(const Call *call)
{
    static const char *const tools[] = {"browser_navigate", "browser_act",      "browser_wait",
                                        "browser_upload",   "browser_download", NULL};
    bool replayed = call->step && call->step->replays;
    return !replayed && g_strv_contains(tools, call->tool->name) &&
           !action_kind_has(call->args, ACTION_UNRECORDED);
}

/* A selector that holds a ref or a point means as little to a later run as those do. */
static void mark_fleeting(json_t *args, const char *selector, const char *ref)
{
    static Pattern is_fleeting = {"(^|>>|\")\\s*((aria-)?ref|node|point)="};
    if (!pattern_finds(&is_fleeting, json_get_text(args, selector)))
        return;
    json_object_set(args, ref, json_object_get(args, selector));
    json_object_del(args, selector);
}

/* The call's arguments, in the terms that will hold for a later run. */
static json_t *lasting_arguments(const Call *call)
{
    json_t *args = json_deep_copy(call->args), *option;
    json_object_del(args, "consequence"); /* it speaks of this row alone */
    mark_fleeting(args, "selector", "ref");
    mark_fleeting(args, "toSelector", "toRef");
    if (json_member_is(args, "by", "index")) {
        json_object_set_new(args, "by", json_string("label"));
        size_t i;
        json_array_foreach (json_object_get(call->value, "selected"), i, option)
            json_array_set(json_object_get(args, "values"), i, json_object_get(option, "text"));
    }
    return args;
}

static const char *problem_of(const json_t *args, const json_t *target)
{
    if (json_object_get(args, "toRef") || json_object_get(args, "toX"))
        return "its destination was a ref or a point; drag with toName or toSelector";
    if (!target && json_object_get(args, "x"))
        return "it was aimed at a point; use a ref or a name";
    if (!target && target_is_given(target_query(args)) && json_object_get(args, "ref"))
        return "its element could not be described; use a name or a selector";
    if (target && !json_object_get(args, "selector") && !json_object_get(target, "name") &&
        !json_object_get(target, "role"))
        return "its element has neither a role nor a name; use a selector";
    return NULL;
}

static json_t *effects_of(Page *page, gint64 began_us, const char *url_before, json_t *texts_before)
{
    json_t *writes = recording_writes(page, began_us), *texts = json_array(), *unused;
    json_auto_t *now = json_array_size(writes) ? landmark_texts(page) : NULL;
    const char *text;
    json_object_foreach (now, text, unused)
        if (!json_object_get(texts_before, text) && json_array_size(texts) < MOST_TEXTS)
            json_array_append_new(texts, json_string(text));
    for (size_t i = 0; i < json_array_size(writes); i++)
        json_object_del(json_array_get(writes, i), "headers");
    g_autofree char *url = page_url(page);
    return json_pack("{s:o,s:o,s:s*}", "requests", writes, "texts", texts, "url",
                     g_strcmp0(url, url_before) ? url : NULL);
}

static void add(Lane *lane, json_t *step)
{
    if (json_object_get(recording_of(lane), "saved"))
        json_object_del(lane_memory(lane), "recording");
    json_t *recording = recording_of(lane), *steps = json_object_get(recording, "steps");
    if (json_array_size(steps) == RECORDING_MAX) {
        json_array_remove(steps, 0);
        json_object_set(recording, "dropped", json_true());
    }
    /* As a tree, a step takes several times the memory. */
    g_autofree char *text = json_to_text(step);
    json_decref(step);
    json_array_append_new(steps, json_string_nocheck(text));
}

static bool around(Call *call, GError **error)
{
    if (!is_recorded(call))
        return observers_proceed(&recording_observer, call, error);
    gint64 began_us = clock_now_us();
    g_autofree char *url = call->page ? page_url(call->page) : NULL;
    json_auto_t *texts = call->page ? landmark_texts(call->page) : NULL;
    const ActionKind *kind = action_kind_of(call->args);
    bool secret = kind && kind->effect == EFFECT_KEYS &&
                  !target_is_given(target_query(call->args)) &&
                  landmark_focus_may_be_secret(call->page, call->deadline);
    if (call->page)
        json_decref(landmark_take(call->page));
    bool done = observers_proceed(&recording_observer, call, error);
    if (!done || !call->page)
        return done;

    json_t *target = landmark_take(call->page), *args = lasting_arguments(call);
    secret |= json_object_del(target, "secret") == 0;
    const char *problem = problem_of(args, target);
    if (secret && json_object_get(args, "text"))
        json_object_set_new(args, "text", json_null());
    if (secret && g_utf8_strlen(json_get_text(args, "key"), -1) == 1) {
        json_object_del(args, "key");
        problem = "it pressed one character of what may be a password; use fill";
    }
    add(call->lane,
        json_pack("{s:s,s:o,s:s*,s:s,s:o*,s:s*,s:o}", "tool", call->tool->name + strlen("browser_"),
                  "args", args, "page", url, "tab", page_target_id(call->page), "target", target,
                  "problem", problem, "effects", effects_of(call->page, began_us, url, texts)));
    return true;
}

const CallObserver recording_observer = {.around = around};
