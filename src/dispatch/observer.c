#include "dispatch/observer.h"

static const CallObserver *const *observers = (const CallObserver *const[]){NULL};

#define EACH_WITH(hook)                                                                            \
    for (const CallObserver *const *each = observers; *each; each++)                               \
        if ((*each)->hook)

void observers_register(const CallObserver *const *list)
{
    observers = list;
}

bool observers_proceed(const CallObserver *observer, Call *call, GError **error)
{
    bool due = !observer;
    for (const CallObserver *const *each = observers; *each; each++) {
        if (due && (*each)->around)
            return (*each)->around(call, error);
        due |= *each == observer;
    }
    return call->tool->run(call, error);
}

void observers_begin(Call *call)
{
    EACH_WITH(begin)(*each)->begin(call);
}

void observers_end(Call *call, const GError *outcome)
{
    EACH_WITH(end)(*each)->end(call, outcome);
}

bool observers_admit_url(Call *call, const char *url, GError **error)
{
    bool admitted = true;
    EACH_WITH(admit_url) admitted = admitted && (*each)->admit_url(call, url, error);
    return admitted;
}

bool observers_admit_page(Call *call, Page *page, bool leaves, GError **error)
{
    bool admitted = true;
    EACH_WITH(admit_page) admitted = admitted && (*each)->admit_page(call, page, leaves, error);
    return admitted;
}

bool observers_entered(Call *call, GError **error)
{
    bool admitted = true;
    EACH_WITH(entered) admitted = admitted && (*each)->entered(call, error);
    return admitted;
}

bool observers_withhold(Call *call, GError **error)
{
    bool withheld = false;
    EACH_WITH(withholds) withheld = withheld || (*each)->withholds(call, error);
    return withheld;
}

void observers_report(Call *call, GError **error)
{
    EACH_WITH(report)(*each)->report(call, error);
}
