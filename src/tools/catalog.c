#include "tools/catalog.h"

#include "browser/guard/tab_writes.h"
#include "consent/call_log.h"
#include "consent/departures.h"
#include "consent/handover.h"
#include "consent/origin_rules.h"
#include "consent/site_approval.h"
#include "consent/write_approval.h"
#include "consent/write_cards.h"
#include "flow/recording.h"
#include "tools/browser/file_transfer.h"
#include "trace/debug_log.h"
#include "trace/failure_evidence.h"
#include "trace/timeline.h"

const Tool *const tool_table[] = {
    &tool_navigate,
    &tool_snapshot,
    &tool_act,
    &tool_run,
    &tool_wait,
    &tool_extract,
    &tool_screenshot,
    &tool_pdf,
    &tool_diagnose,
    &tool_upload,
    &tool_download,
    &tool_context,
    &tool_status,
    &tool_tabs,
    &tool_task,
    &tool_page_snapshot,
    &tool_page_act,
    &tool_page_scroll,
    &tool_page_navigate,
    &tool_page_wait,
    &tool_page_eval,
    &tool_page_screenshot,
    &tool_page_network,
    &tool_page_notes,
    NULL,
};

/* Outermost first. The evidence of a failure is taken once no other observer will change the
 * failure. */
static const CallObserver *const observers[] = {
    &debug_log_observer,     &timeline_observer,         &recording_observer,
    &origin_rules_observer,  &downloads_observer,        &write_approval_observer,
    &site_approval_observer, &call_log_observer,         &departures_observer,
    &handover_observer,      &failure_evidence_observer, NULL,
};

void catalog_register(void)
{
    for (const Tool *const *tool = tool_table; *tool; tool++)
        if ((*tool)->complete_row)
            (*tool)->complete_row();
    tools_register(tool_table);
    observers_register(observers);
    tab_writes_register(&write_cards_observer);
}
