sources += files(
  'address.c',
  'http.c',
  'lines.c',
  'link.c',
  'unix.c',
)
