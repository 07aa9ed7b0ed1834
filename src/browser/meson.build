sources += files(
  'browser.c',
  'discovery.c',
  'endpoints.c',
  'keeper.c',
  'launch.c',
  'tabs.c',
)
