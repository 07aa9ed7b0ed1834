#include "browser/guard/write_outcome.h"

static void outcome_free(void *data)
{
    WriteOutcome *outcome = data;
    g_free(outcome->method);
    g_free(outcome->url);
    g_free(outcome->body);
    g_free(outcome->key);
    g_free(outcome);
}

GPtrArray *write_outcomes_new(void)
{
    return g_ptr_array_new_with_free_func(outcome_free);
}

void write_outcomes_add(GPtrArray *outcomes, const WriteOutcome *outcome)
{
    WriteOutcome *copy = g_memdup2(outcome, sizeof *outcome);
    copy->method = g_strdup(outcome->method);
    copy->url = g_strdup(outcome->url);
    copy->body = g_strdup(outcome->body);
    copy->key = g_strdup(outcome->key);
    g_ptr_array_add(outcomes, copy);
}

const char *fate_name(Fate fate)
{
    static const char *const names[] = {
        [FATE_SENT] = "sent",        [FATE_DRY] = "dry",
        [FATE_REFUSED] = "refused",  [FATE_STILL_DENIED] = "stillDenied",
        [FATE_OVERTAKEN] = "edited", [FATE_ABANDONED] = "abandoned",
        [FATE_TOO_MANY] = "tooMany", [FATE_ENDED] = "ended",
        [FATE_UNASKED] = "unasked"};
    return names[fate];
}
