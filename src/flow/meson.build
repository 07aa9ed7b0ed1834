sources += files(
  'flow_actions.c',
  'flow_data.c',
  'flow_file.c',
  'flow_make.c',
  'journal.c',
  'recording.c',
  'replay.c',
)
