sources += files(
  'path.c',
  'redact.c',
  'risk.c',
  'scrub.c',
  'url.c',
  'vault.c',
)
