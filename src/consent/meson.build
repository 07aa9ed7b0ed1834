sources += files(
  'consent.c',
  'flow_approval.c',
  'handover.c',
  'origin_rules.c',
  'step_approval.c',
  'step_risk.c',
  'write_approval.c',
  'write_cards.c',
)
