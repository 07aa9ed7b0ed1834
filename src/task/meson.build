sources += files(
  'holding.c',
  'lane.c',
  'lease.c',
  'popups.c',
  'record.c',
  'state.c',
  'task.c',
)
