sources += files(
  'debug_log.c',
  'failure_evidence.c',
  'timeline.c',
  'timeline_html.c',
)

assets += files('timeline.css')
