sources += files(
  'clients.c',
  'dsh.c',
  'dsh_patch.c',
  'dsh_profiles.c',
  'extension.c',
  'manifest.c',
  'native_host.c',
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

assets += files(
  '../../extension/client/approvals.js',
  '../../extension/client/downloads.js',
  '../../extension/client/fence.js',
  '../../extension/client/icon.png',
  '../../extension/client/limits.js',
  '../../extension/client/link.js',
  '../../extension/client/manifest.json',
  '../../extension/client/panel.html',
  '../../extension/client/panel.js',
  '../../extension/client/relay.js',
  '../../extension/client/sessions.js',
  '../../extension/client/settings.html',
  '../../extension/client/settings.js',
  '../../extension/client/store.js',
  '../../extension/client/style.css',
  '../../extension/client/tabs.js',
  '../../extension/client/view.js',
  '../../extension/client/worker.js',
)
