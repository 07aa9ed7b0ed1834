sources += files(
  'control_socket.c',
  'extension_routes.c',
  'extension_server.c',
  'pairing.c',
)
