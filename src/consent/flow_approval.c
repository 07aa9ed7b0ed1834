#include "consent/flow_approval.h"

#include "base/text.h"
#include "consent/asking.h"
#include "policy/redact.h"
#include "task/lane_tabs.h"

bool flow_approval_ask(Call *call, const char *name, const char *site, size_t rows,
                       const char *first_row, const char *steps, bool *approved, GError **error)
{
    WritesMode mode = settings_writes(call->settings);
    if (rows < 2 || !site || mode == WRITES_DENY ||
        (mode == WRITES_ALLOW && !settings_ask_consent(call->settings)))
        return true;
    if (!lane_tabs_connect(call->lane, call->settings, call->deadline, error))
        return false;
    g_autofree char *quoted = text_quoted(name, 100), *context = redact_text(first_row),
                    *detail = redact_text(steps);
    g_autofree char *what = g_strdup_printf("Run the flow %s for %zu rows", quoted, rows);
    Card card = {CARD_FLOW,
                 CHOICE(ANSWER_ONCE),
                 .site = site,
                 .what = what,
                 .why = "Each row takes the same steps. A step that sends anything else asks "
                        "again. This is the first row:",
                 .context = context,
                 .detail = detail};
    *approved = asking_put(call, card, error) != ANSWER_NONE;
    return *approved;
}
