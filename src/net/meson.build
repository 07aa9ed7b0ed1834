sources += files(
  'address.c',
  'http.c',
  'link.c',
)
