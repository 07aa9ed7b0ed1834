#include "browser/guard/agent_step.h"

#include "base/clock.h"

AgentStep *agent_step_keep(const AgentStep *step)
{
    AgentStep *kept = g_rc_box_dup(sizeof *step, (AgentStep *)step);
    kept->card = card_copy(step->card);
    kept->marks = g_strdupv(step->marks);
    kept->text = g_strdup(step->text);
    kept->expected = g_strdupv(step->expected);
    kept->likeness = likeness_ref(step->likeness);
    kept->at_us = clock_now_us();
    return kept;
}

AgentStep *agent_step_ref(AgentStep *step)
{
    return step ? g_rc_box_acquire(step) : NULL;
}

static void clear(void *data)
{
    AgentStep *step = data;
    card_free((Card *)step->card);
    g_strfreev(step->marks);
    g_free(step->text);
    likeness_unref(step->likeness);
    g_strfreev(step->expected);
}

void agent_step_unref(AgentStep *step)
{
    if (step)
        g_rc_box_release_full(step, clear);
}

void agent_step_set(AgentStep **field, AgentStep *step)
{
    AgentStep *old = *field;
    *field = agent_step_ref(step);
    agent_step_unref(old);
}
