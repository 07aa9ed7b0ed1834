sources += files(
  'call.c',
  'dispatch.c',
  'reply.c',
  'schema.c',
  'status.c',
  'tab_list.c',
  'table.c',
  'tabs.c',
  'task.c',
  'validate.c',
)
