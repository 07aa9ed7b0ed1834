sources += files(
  'schema.c',
  'table.c',
  'validate.c',
)
