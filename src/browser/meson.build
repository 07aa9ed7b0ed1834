sources += files(
  'bridge.c',
  'browser.c',
  'discovery.c',
  'download_folder.c',
  'downloads.c',
  'endpoints.c',
  'grouping.c',
  'groups.c',
  'guard.c',
  'keeper.c',
  'launch.c',
  'permissions.c',
  'proxy.c',
  'relay.c',
  'tabs.c',
  'write_gate.c',
)
assets += files('../../extension/groups/manifest.json', '../../extension/groups/worker.js')
