sources += files(
  'card.c',
  'deed_words.c',
  'grants.c',
  'operation.c',
  'redact.c',
  'request_fields.c',
  'risk.c',
  'scrub.c',
  'url.c',
  'words.c',
)
