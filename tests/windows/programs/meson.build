# The stand-in for chrome.exe under Wine, and the tests that only real Windows can judge.
alias_target('windows-tests', unit_tests,
  executable('chrome', 'chrome.c', link_args: ['-municode', '-static', '-lws2_32', '-lssp'], build_by_default: false),
  executable('real_windows_test', 'real_windows_test.c', dependencies: core, build_by_default: false))
