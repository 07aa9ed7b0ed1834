# Each MODULE_test.c is a GLib test program of its own. Any other C file here is a helper that all
# of them may use. One named MODULE_posix_test.c is not for Windows, and MODULE_sanitized_test.c
# needs what only a build with sanitizers has.
# `scripts/test` configures again when the list of files changes.
programs = []
helpers = []
foreach file : run_command('sh', '-c', 'cd "$0" && ls -- *.c', meson.current_source_dir(), check: true).stdout().split()
  if file.endswith('_test.c')
    unfit = (windows and file.endswith('_posix_test.c')) or (get_option('b_sanitize') == 'none' and file.endswith('_sanitized_test.c'))
    programs += unfit ? [] : file
  else
    helpers += file
  endif
endforeach

support = helpers.length() > 0 ? [static_library('support', helpers, dependencies: core, build_by_default: false)] : []
unit_tests = []
foreach file : programs
  name = file.split('.')[0]
  unit_tests += executable(name, file, dependencies: core, link_with: support, build_by_default: false)
  test(name, unit_tests[-1], protocol: 'tap')
endforeach
alias_target('unit', unit_tests)
