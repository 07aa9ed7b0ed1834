sources += files(
  'browser.c',
  'discovery.c',
  'endpoints.c',
  'tabs.c',
)
