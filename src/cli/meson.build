sources += files(
  'commands.c',
  'doctor.c',
  'help.c',
  'invocation.c',
  'output.c',
  'reference.c',
  'remote.c',
  'setup.c',
  'verbs.c',
)
assets += files('../../skills/browser-harness/SKILL.md')
