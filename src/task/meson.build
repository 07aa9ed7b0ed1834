sources += files(
  'approval.c',
  'client_question.c',
  'lane.c',
  'lane_record.c',
  'lane_tabs.c',
  'lease.c',
  'popups.c',
  'question.c',
  'task.c',
)
