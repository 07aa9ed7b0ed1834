sources += files(
  'failure_evidence.c',
)
