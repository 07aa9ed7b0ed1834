#include "consent/asking.h"

#include "dispatch/job.h"
#include "task/lane_tabs.h"

bool asking_refuse(Answer answer, GError **error)
{
    switch (answer) {
    case ANSWER_DENY:
        return error_set(
            error, E_APPROVAL_DENIED,
            "the user denied this; do not try another way, and ask them what they want");
    case ANSWER_UNAVAILABLE:
        return error_set(error, E_APPROVAL_DENIED,
                         "this needs the user's approval, and nobody can be asked; tell the user, "
                         "who can use a client that shows approvals");
    case ANSWER_DISMISSED:
        return error_set(error, E_APPROVAL_DENIED,
                         "this needs the user's approval, and nobody chose: the question was "
                         "closed, or the client cannot ask; tell the user what you need");
    case ANSWER_TAKEN_BACK:
        return error_set(
            error, E_STOPPED_BY_USER,
            "the user took the tab back, or stopped the agent; stop, and ask them before going on");
    case ANSWER_LOST:
        return error_set(error, E_NOT_CONNECTED,
                         "the connection to the browser closed; the next call connects again");
    case ANSWER_EXPIRED:
        return error_set(
            error, E_APPROVAL_VOID,
            "the user did not answer in five minutes; ask them, and look at the page again first");
    default:
        return error_set(error, E_APPROVAL_VOID,
                         "the page changed while the user was asked; look at it again first");
    }
}

Answer asking_put(Call *call, Card card, GError **error)
{
    g_autofree char *id = g_uuid_string_random(), *who = lane_title(call->lane);
    card.id = id;
    card.task = lane_name(call->lane);
    card.who = who;
    g_autoptr(Question) question =
        question_open((Audience){call->settings, lane_tabs_browser(call->lane)}, &card);
    Answer answer = job_await_answer(call, question, call->acted, error);
    if (!answer)
        question_withdraw(id);
    else if (!answer_allows(answer))
        asking_refuse(answer, error);
    /* A yes that came with a cancel is too late. */
    else if (deadline_check(deadline_uninterrupted(call->deadline), "the user", error))
        return answer;
    return ANSWER_NONE;
}
