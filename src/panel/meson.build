sources += files(
  'control.c',
  'pairing.c',
  'panel.c',
  'routes.c',
)
