sources += files(
  'call.c',
  'call_titles.c',
  'dispatch.c',
  'job.c',
  'observer.c',
  'registry.c',
  'reply.c',
  'schema.c',
  'validate.c',
)
