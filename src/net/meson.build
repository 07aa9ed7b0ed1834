sources += files(
  'address.c',
  'http.c',
  'json_lines.c',
  'link.c',
  'listener.c',
  'local_link.c',
  'lookup.c',
  'outbox.c',
  'splitter.c',
  'trust.c',
)
