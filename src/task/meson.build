sources += files(
  'approval.c',
  'audit.c',
  'holding.c',
  'lane.c',
  'lease.c',
  'notes.c',
  'popups.c',
  'question.c',
  'record.c',
  'state.c',
  'task.c',
)
