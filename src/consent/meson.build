sources += files(
  'consent.c',
  'handover.c',
  'judge.c',
  'writes.c',
)
