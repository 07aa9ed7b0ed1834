sources += files(
  'address.c',
  'http.c',
  'lines.c',
  'link.c',
  'listener.c',
  'trust.c',
  'unix.c',
)
