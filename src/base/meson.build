sources += files(
  'assets.c',
  'deadline.c',
  'error.c',
  'json.c',
  'text.c',
)
