sources += files(
  'flow_actions.c',
  'flow_data.c',
  'flow_export.c',
  'flow_file.c',
  'flow_make.c',
  'flow_values.c',
  'journal.c',
  'recording.c',
  'replay.c',
)

assets += files('export_prelude.js')
