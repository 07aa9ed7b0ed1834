#include "tools/browser/batch.h"

#include "base/text.h"
#include "dispatch/call.h"
#include "dispatch/job.h"
#include "dispatch/registry.h"
#include "dispatch/step.h"
#include "page/input/action_kinds.h"
#include "page/network/request_lines.h"
#include "store/secret_file.h"

enum { MOST_STEPS = 100 };

/* Some models send an empty list for a parameter that they do not mean. */
bool batch_is_given(const json_t *args)
{
    const json_t *batch = json_object_get(args, "batch");
    return json_array_size(batch) || (batch && !json_object_get(args, "action"));
}

static json_t *check_step(const Call *call, size_t index, GError **error)
{
    json_auto_t *step = tool_validate(
        call->tool, json_array_get(json_object_get(call->args, "batch"), index), error);
    if (step && batch_is_given(step)) {
        error_set(error, E_BAD_ARG, "a step cannot hold a batch; put its steps in this list");
        return NULL;
    }
    if (step && json_object_get(step, "targetId") &&
        !json_equal(json_object_get(step, "targetId"), json_object_get(call->args, "targetId"))) {
        error_set(error, E_BAD_ARG, "a batch works in one tab; give targetId beside batch");
        return NULL;
    }
    json_auto_t *secret =
        *json_get_text(step, "secret")
            ? secret_file_find(call->settings->state_dir, json_get_text(step, "secret"), error)
            : json_null();
    return step && secret && action_kind_check(step, error) ? json_incref(step) : NULL;
}

/* The tab is every step's, and the expectations and the consequence are the last one's. */
static bool share_arguments(json_t *args, json_t *steps, GError **error)
{
    const char *name;
    json_t *value;
    json_object_foreach (args, name, value) {
        bool last_only = g_str_has_prefix(name, "expect") || g_str_equal(name, "consequence");
        if (g_str_equal(name, "batch") || (json_is_string(value) && !json_string_length(value)))
            continue;
        if (!last_only && !g_str_equal(name, "targetId"))
            return error_set(error, E_BAD_ARG, "%s cannot go beside batch; put it in a step", name);
        for (size_t i = last_only ? json_array_size(steps) - 1 : 0; i < json_array_size(steps); i++)
            json_object_set(json_array_get(steps, i), name, value);
    }
    return true;
}

static json_t *check_steps(const Call *call, GError **error)
{
    size_t count = json_array_size(json_object_get(call->args, "batch"));
    if (!count || count > MOST_STEPS) {
        error_set(error, count ? E_LIMIT : E_BAD_ARG, "batch has %zu steps; give 1 to %d", count,
                  MOST_STEPS);
        return NULL;
    }
    json_auto_t *steps = json_array();
    for (size_t i = 0; i < count; i++) {
        if (json_array_append_new(steps, check_step(call, i, error)) < 0) {
            g_prefix_error(error, "no step ran, as step %zu of %zu is wrong: ", i + 1, count);
            return NULL;
        }
    }
    return share_arguments(call->args, steps, error) ? json_incref(steps) : NULL;
}

/* A step's own advice may be to repeat the call, which for a batch would repeat what has run. */
static void word_failure(Call *call, size_t failed, size_t count, Acted acted, GError *failure)
{
    g_autoptr(GString) message = g_string_new(NULL);
    g_string_printf(message, "step %zu of %zu: %s\n", failed, count, failure->message);
    if (failed > 2)
        g_string_append_printf(message, "steps 1-%zu ran, so leave them out of the next batch; ",
                               failed - 1);
    else if (failed == 2)
        g_string_append(message, "step 1 ran, so leave it out of the next batch; ");
    g_string_append_printf(message, "step %zu %s%s", failed,
                           acted == ACTED_YES       ? "acted"
                           : acted == ACTED_UNKNOWN ? "may have acted"
                                                    : "did not act",
                           failed < count ? "; no later step ran" : "");
    replace_string(&failure->message, g_strdup(message->str));
    call->acted_is_told = true;
}

static void add_result(Call *call, size_t number, const StepResult *result, bool done)
{
    if (*result->text)
        call_new_line(call);
    if (*result->text && (done || result->acted == ACTED_YES))
        g_string_append_printf(call->text, "%zu. ", number);
    g_string_append(call->text, result->text + (*result->text == '\n'));
    request_lines_fold(call->text);
    call_gather_lists(call, result->value);
    json_array_append(json_object_get(call->value, "steps"), result->value);
    json_object_set(call->value, "targetId", json_object_get(result->value, "targetId"));
    json_object_set(call->value, "changes", json_object_get(result->value, "changes"));
    json_object_del(result->value, "changes");
}

bool batch_run(Call *call, GError **error)
{
    json_auto_t *steps = check_steps(call, error);
    if (!steps)
        return false;
    size_t count = json_array_size(steps);
    json_object_update_new(
        call->value, json_pack("{s:b,s:I,s:[]}", "ok", true, "ran", (json_int_t)count, "steps"));
    for (size_t i = 0; i < count; i++) {
        Step step = {call->tool, json_array_get(steps, i), .quiet = i + 1 < count,
                     .follows = i > 0};
        /* When a tab closes its opener becomes current, which the later steps were not meant for.
         */
        if (i)
            json_object_set(json_array_get(steps, i), "targetId",
                            json_object_get(call->value, "targetId"));
        job_note_step(call, i);
        job_tell_progress(call, "step %zu of %zu", i + 1, count);
        g_auto(StepResult) result = {0};
        GError *failure = NULL;
        bool done = step_run(call, &step, &result, &failure);
        add_result(call, i + 1, &result, done);
        call->acted = MAX(call->acted, result.acted);
        if (failure) {
            word_failure(call, i + 1, count, result.acted, failure);
            return error_pass(error, failure);
        }
    }
    return true;
}

/* The steps that `args` ask for, whether as a batch or as one action, without their tab. */
static json_t *steps_of(const json_t *args)
{
    json_auto_t *own = json_deep_copy(args);
    bool is_batch = batch_is_given(own);
    json_t *steps = is_batch ? json_incref(json_object_get(own, "batch")) : json_pack("[O]", own);
    if (is_batch && json_array_size(steps))
        share_arguments(own, steps, NULL);
    for (size_t i = 0; i < json_array_size(steps); i++)
        json_object_del(json_array_get(steps, i), "targetId");
    return steps;
}

static bool is_rest_of(const json_t *all, const json_t *steps)
{
    size_t count = json_array_size(steps), skipped = json_array_size(all) - count;
    for (size_t i = 0; i < count; i++)
        if (!json_equal(json_array_get(steps, i), json_array_get(all, skipped + i)))
            return false;
    return true;
}

PickUp batch_picks_up(const json_t *pending, size_t step, const json_t *args)
{
    const char *tab = json_get_filled(args, "targetId"),
               *own = json_get_filled(pending, "targetId");
    json_auto_t *all = steps_of(pending), *steps = steps_of(args);
    size_t count = json_array_size(steps), total = json_array_size(all);
    if (!count || (tab && own && !g_str_equal(tab, own)))
        return PICK_UP_NOTHING;
    if (count <= total && total - count <= step && is_rest_of(all, steps))
        return PICK_UP_WHOLE;
    return json_equal(json_array_get(steps, 0), json_array_get(all, step)) ? PICK_UP_FIRST_STEP
                                                                           : PICK_UP_NOTHING;
}
