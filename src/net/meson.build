sources += files(
  'address.c',
  'http.c',
  'json_lines.c',
  'link.c',
  'listener.c',
  'lookup.c',
  'trust.c',
)
