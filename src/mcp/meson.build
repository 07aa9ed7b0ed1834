sources += files(
  'calls.c',
  'http_routes.c',
  'http_sessions.c',
  'results.c',
  'serve_http.c',
  'serve_stdio.c',
  'session.c',
)
