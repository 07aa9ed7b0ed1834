sources += files(
  'caption.c',
  'columns.c',
  'harvest.c',
  'paging.c',
  'repeats.c',
  'resume.c',
  'row_digest.c',
  'row_file.c',
  'verdict.c',
)
