sources += files(
  'assets.c',
  'coerce.c',
  'config_file.c',
  'deadline.c',
  'error.c',
  'json.c',
  'names.c',
  'process.c',
  'run_dir.c',
  'setting_table.c',
  'settings.c',
  'text.c',
)
