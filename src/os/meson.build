sources += files('command_line.c', 'process_wait.c', 'program.c', 'thread_start.c', 'wake.c')

foreach name : ['fd', 'file', 'file_lock', 'folder', 'local_socket', 'process', 'registry', 'self', 'spawn',
  'stop_request', 'system_trust', 'terminal']
  sources += files((windows ? 'windows' : 'posix') / name + '.c')
endforeach

if windows
  sources += files('windows/channel.c', 'windows/owner.c', 'windows/thread.c', 'windows/win32.c')
else
  sources += files('kernel' / host_machine.system() + '.c')
endif
