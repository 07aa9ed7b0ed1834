#include "consent/like_steps.h"

#include "dispatch/step.h"

Likeness *like_steps_find(Call *call, const StepRisk *risk, const IntentFacts *facts,
                          const char *site)
{
    if (!call->step || call->step->replays || !risk->commits || risk->uploads)
        return NULL;
    g_autoptr(GString) key = g_string_new(NULL);
    for (const char *at = call->deed ?: ""; facts && *at; at++)
        if (!g_ascii_isdigit(*at))
            g_string_append_c(key, *at);
    /* Each dialog names its own record, so it is known by the step that opened it. */
    Likeness *opener = approvals_last_likeness(call->approvals);
    g_autofree char *choice = json_to_text(json_object_get(call->args, "values") ?: json_null());
    g_string_append_printf(key, "\n%s\n%s\n%d %s\n%p", site, risk->why ?: "", risk->assents, choice,
                           facts && !(facts->dialog && risk->assents) ? NULL : (void *)opener);
    return approvals_likeness(call->approvals, key->str);
}

bool like_steps_are_allowed(const Likeness *likeness)
{
    return likeness && atomic_load(&likeness->allowed);
}
