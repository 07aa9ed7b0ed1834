sources += files(
  'path.c',
  'redact.c',
  'url.c',
)
