sources += files(
  'approval.c',
  'client_question.c',
  'lane.c',
  'lane_record.c',
  'lane_tabs.c',
  'lane_title.c',
  'lane_turn.c',
  'lease.c',
  'popups.c',
  'question.c',
  'task.c',
)
