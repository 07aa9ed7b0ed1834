sources += files(
  'audit.c',
  'lane_file.c',
  'log_file.c',
  'path.c',
  'run_dir.c',
  'secret_file.c',
  'site_notes.c',
)
