sources += files(
  'assets.c',
  'charset.c',
  'clock.c',
  'coerce.c',
  'config_file.c',
  'deadline.c',
  'debug.c',
  'error.c',
  'json.c',
  'json_schema.c',
  'lock.c',
  'names.c',
  'setting_table.c',
  'settings.c',
  'shape.c',
  'text.c',
  'text_file.c',
)

sources += custom_target('charsets', output: 'charset_table.c', capture: true,
  command: find_program('../../scripts/lib/charsets.py'))
