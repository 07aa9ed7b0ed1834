# What a program for Windows is linked with. scripts/lib/windows-libraries.sh builds the libraries.
libraries = get_option('libraries')
resources = import('windows').compile_resources('bh.rc', depend_files: 'bh.manifest')
deps += [declare_dependency(
  sources: resources,
  compile_args: ['-isystem', libraries / 'include', '-DYAML_DECLARE_STATIC', '-DCMARK_GFM_STATIC_DEFINE',
    '-DCMARK_GFM_EXTENSIONS_STATIC_DEFINE'],
  link_args: ['-static', '-Wl,--stack,8388608,--gc-sections,--dynamicbase,--nxcompat,--high-entropy-va',
    '-L' + libraries / 'lib', '-lwebsockets_static', '-lssl', '-lcrypto', '-ljansson', '-lyaml', '-lcsv',
    '-lcmark-gfm-extensions', '-lcmark-gfm', '-lglib-2.0', '-lpcre2-8', '-lz', '-lpthread', '-lssp', '-lws2_32', '-lole32',
    '-lwinmm', '-lshlwapi', '-luuid', '-lcrypt32', '-lbcrypt', '-luserenv', '-liphlpapi', '-lpsapi'],
)]
