sources += files(
  'cdp.c',
  'envelope.c',
  'events.c',
  'socket.c',
)
