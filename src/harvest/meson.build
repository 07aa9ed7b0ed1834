sources += files(
  'columns.c',
  'harvest.c',
  'row_file.c',
)
