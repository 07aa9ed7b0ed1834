# Each NAME_fuzz.c is a libFuzzer program of its own, which `scripts/fuzz` builds with clang. Any
# other C file here is part of them all. The linker sends the product's calls of these functions to
# whatever is declared IN_PLACE_OF them.
diverted = ['launch_start', 'listener_start', 'kill', 'scrub_add', 'link_open', 'link_send', 'link_close',
  'g_get_monotonic_time', 'g_usleep', 'pthread_cond_timedwait', 'job_run']
diverted_in = {'daemon': ['json_lines_write', 'chat_host_joined'], 'mcp': ['client_connect'], 'relay': ['listener_send'],
  'chat': ['turn_make_workspace', 'agent_list_find'], 'browser': ['download_find'],
  'remote': ['http_fetch', 'http_sessions_start', 'http_sessions_deliver']}

fuzz_files = run_command('sh', '-c', 'cd "$0" && ls -- *.c', meson.current_source_dir(), check: true).stdout().split()
fuzz_helpers = []
foreach file : fuzz_files
  fuzz_helpers += file.endswith('_fuzz.c') ? [] : file
endforeach
# Left out of the coverage that guides the fuzzer.
fuzz_support = static_library('fuzz_support', fuzz_helpers, dependencies: core, build_by_default: false,
  c_args: ['-D_GNU_SOURCE'] + (get_option('fuzz') ? ['-fno-sanitize=fuzzer-no-link'] : []))

fuzzers = []
foreach file : fuzz_files
  if file.endswith('_fuzz.c')
    name = file.split('_fuzz.c')[0]
    fuzz_args = ['-fsanitize=fuzzer']
    foreach symbol : diverted + diverted_in.get(name, [])
      fuzz_args += '-Wl,--wrap=' + symbol
    endforeach
    fuzzers += executable(name, file, dependencies: core, link_whole: fuzz_support, link_args: fuzz_args,
      c_args: '-D_GNU_SOURCE', build_by_default: false)
  endif
endforeach
alias_target('fuzzers', fuzzers)
