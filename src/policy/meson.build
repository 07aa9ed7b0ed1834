sources += files(
  'deed_words.c',
  'operation.c',
  'redact.c',
  'request_fields.c',
  'risk.c',
  'scrub.c',
  'url.c',
  'words.c',
)
