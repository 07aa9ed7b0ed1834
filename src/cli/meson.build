sources += files(
  'commands.c',
  'doctor.c',
  'help.c',
  'invocation.c',
  'output.c',
  'reference.c',
  'remote.c',
  'verbs.c',
)
assets += files('../../skills/browser-harness/SKILL.md')
