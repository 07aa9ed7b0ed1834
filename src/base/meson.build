sources += files(
  'assets.c',
  'coerce.c',
  'config_file.c',
  'deadline.c',
  'error.c',
  'json.c',
  'names.c',
  'setting_table.c',
  'settings.c',
  'text.c',
)
