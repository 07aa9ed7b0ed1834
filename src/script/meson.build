sources += files(
  'account.c',
  'ending.c',
  'engine.c',
  'links.c',
  'reads.c',
  'request.c',
  'run.c',
  'worker.c',
)

assets += custom_target('script_api', input: 'api/main.js', output: 'api.js', depfile: 'api.js.d', capture: true,
  command: ['awk', '-v', 'main=@INPUT@', '-v', 'target=src/script/api.js', '-v', 'depfile=@DEPFILE@',
    '-f', files('../../scripts/lib/join-modules.awk')])
