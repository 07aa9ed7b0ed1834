sources += files(
  'clients.c',
  'dsh.c',
  'dsh_patch.c',
  'dsh_profiles.c',
  'manifest.c',
  'yaml_file.c',
)
assets += files(
  '../../plugin/daemon.js',
  '../../plugin/host.js',
  '../../plugin/index.js',
  '../../plugin/package.json',
  '../../plugin/program.js',
  '../../plugin/sessions.js',
)
