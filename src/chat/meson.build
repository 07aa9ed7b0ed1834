sources += files(
  'briefing.c',
  'broker.c',
  'chat_ops.c',
  'dsh_hosts.c',
  'markdown_tree.c',
  'own_dsh.c',
  'transcript.c',
  'turn.c',
  'workspaces.c',
)
