sources += files(
  'path.c',
  'redact.c',
  'risk.c',
  'url.c',
)
