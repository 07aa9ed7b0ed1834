#include "consent/flow_approval.h"

#include "base/text.h"
#include "consent/consent.h"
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
    g_autofree char *subject = g_strdup_printf("flow %zu %s %s", rows, first_row, steps);
    json_t *card = json_pack("{s:s,s:s,s:o,s:s,s:o,s:o}", "kind", "flow", "site", site, "what",
                             json_format("Run the flow %s for %zu rows", quoted, rows), "why",
                             "Each row takes the same steps. A step that sends anything else asks "
                             "again. This is the first row:",
                             "context", json_text(context), "detail", json_text(detail));
    g_autoptr(GError) failure = NULL;
    Approvals *approvals = consent_approvals_for(call);
    *approved = approvals_ask(approvals, subject, card, OFFER_ONCE, call->deadline, &failure);
    approvals_end(approvals, error_code(failure));
    return *approved || error_pass(error, g_steal_pointer(&failure));
}
