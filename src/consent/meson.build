sources += files(
  'asking.c',
  'call_log.c',
  'departures.c',
  'flow_approval.c',
  'handover.c',
  'origin_rules.c',
  'site_approval.c',
  'step_approval.c',
  'step_risk.c',
  'write_approval.c',
  'write_cards.c',
  'write_report.c',
)
