sources += files(
  'commands.c',
  'completion.c',
  'daemon_request.c',
  'doctor.c',
  'flags.c',
  'help.c',
  'inputs.c',
  'invocation.c',
  'log.c',
  'man.c',
  'output.c',
  'pair.c',
  'reference.c',
  'secret.c',
  'setup.c',
  'verbs.c',
)

assets += files(
  '../../skills/browser-harness/SKILL.md',
)
