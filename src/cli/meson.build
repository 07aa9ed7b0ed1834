sources += files(
  'commands.c',
  'completion.c',
  'doctor.c',
  'flags.c',
  'help.c',
  'invocation.c',
  'man.c',
  'output.c',
  'reference.c',
  'remote.c',
  'setup.c',
  'verbs.c',
)
assets += files('../../skills/browser-harness/SKILL.md')
