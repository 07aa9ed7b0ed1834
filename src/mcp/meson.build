sources += files(
  'results.c',
  'serve_stdio.c',
  'session.c',
)
