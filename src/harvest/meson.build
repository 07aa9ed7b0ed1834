sources += files(
  'columns.c',
  'harvest.c',
  'paging.c',
  'resume.c',
  'row_file.c',
)
