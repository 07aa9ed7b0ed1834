sources += files(
  'client.c',
  'connection.c',
  'request.c',
  'server.c',
)
