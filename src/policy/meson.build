sources += files(
  'redact.c',
  'risk.c',
  'scrub.c',
  'url.c',
)
