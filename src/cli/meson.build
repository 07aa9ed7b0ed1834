sources += files(
  'commands.c',
  'completion.c',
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
  'remote.c',
  'secret.c',
  'setup.c',
  'verbs.c',
)
assets += files('../../skills/browser-harness/SKILL.md')
