project('bh', 'c', version: '0.1.0', license: 'MIT', meson_version: '>= 0.61',
  default_options: ['c_std=gnu11', 'warning_level=2', 'b_pie=true'])

static = get_option('static')
cc = meson.get_compiler('c')
windows = host_machine.system() == 'windows'
darwin = host_machine.system() == 'darwin'

# Linux declares only POSIX to us, so a call that macOS lacks does not compile there either.
standard = {'linux': ['-D_XOPEN_SOURCE=700'], 'darwin': ['-D_DARWIN_C_SOURCE'],
  'windows': ['-D_WIN32_WINNT=0x0A00', '-DWIN32_LEAN_AND_MEAN', '-DNOGDI', '-D__USE_MINGW_ANSI_STDIO=1']}
add_project_arguments(standard[host_machine.system()], '-DBH_VERSION="@0@"'.format(meson.project_version()),
  '-Wshadow', '-Wno-missing-field-initializers', '-Werror=implicit-function-declaration', language: 'c')

if get_option('optimization') not in ['0', 'g'] and get_option('b_sanitize') == 'none'
  add_project_arguments('-U_FORTIFY_SOURCE', '-D_FORTIFY_SOURCE=2', language: 'c')
endif
# MinGW's GCC 12 crashes on -fstack-clash-protection, and probes each large frame without it.
add_project_arguments(cc.get_supported_arguments('-fstack-protector-strong', windows ? [] : '-fstack-clash-protection',
  '-fcf-protection', '-ffunction-sections', '-fdata-sections', '-Wformat-security'), language: 'c')
# A build with sanitizers is for tests: it has a clock that they can move, and checks the lock order.
if get_option('b_sanitize') != 'none'
  add_project_arguments('-DBH_TEST_BUILD', language: 'c')
endif
# Clang 14 calls a variable unused when it is only there to be freed.
if get_option('fuzz')
  add_project_arguments('-DBH_FUZZ_BUILD', '-fsanitize=fuzzer-no-link', '-fno-sanitize-recover=all', '-fprofile-instr-generate',
    '-fcoverage-mapping', '-Wno-unused-variable', language: 'c')
  add_project_link_arguments('-fprofile-instr-generate', language: 'c')
endif

# QuickJS has no pkg-config file. Debian keeps its archive in a folder for each architecture.
quickjs = get_option('quickjs')
deps = [declare_dependency(compile_args: quickjs == '/usr' ? [] : ['-idirafter', quickjs / 'include'],
  dependencies: cc.find_library('quickjs', static: true,
    dirs: [quickjs / 'lib/quickjs', quickjs / 'lib' / host_machine.cpu_family() + '-linux-gnu/quickjs']))]

if windows
  subdir('packaging/windows')
else
  deps += [
    dependency('glib-2.0', static: static),
    dependency('jansson', static: static),
    dependency('libwebsockets', static: static),
    dependency('yaml-0.1', static: static),
    cc.find_library('csv', has_headers: 'csv.h', static: static),
    cc.find_library('cmark-gfm-extensions', has_headers: 'cmark-gfm-core-extensions.h', static: static),
    cc.find_library('cmark-gfm', static: static),
    dependency('openssl', static: static),
    dependency('zlib', static: static),
    dependency('libcap', static: static, required: not darwin),
    dependency('threads'),
    cc.find_library('m'),
  ]
endif

# Each layer adds its C files to `sources`, and the files that the binary carries to `assets`.
sources = []
assets = []
foreach layer : ['os', 'base', 'net', 'policy', 'store', 'cdp', 'browser', 'page', 'task', 'dispatch', 'consent', 'trace',
  'harvest', 'flow', 'script', 'tools', 'chat', 'pairing', 'daemon', 'mcp', 'setup', 'cli']
  subdir('src' / layer)
endforeach

sources += custom_target('assets', input: assets, output: 'asset_table.c',
  command: [find_program('scripts/lib/embed'), meson.project_source_root(), '@OUTPUT@', '@INPUT@'])

includes = include_directories('src')
core = declare_dependency(include_directories: includes, dependencies: deps,
  link_with: static_library('core', sources, include_directories: includes, dependencies: deps))

# The build id tells two builds of one version apart, so that the older daemon steps down.
link_args = []
if host_machine.system() == 'linux'
  link_args = ['-Wl,-z,relro,-z,now,-z,noexecstack,--build-id,--gc-sections'] + (static ? ['-static-pie'] : [])
endif
bh = executable('bh', 'src/cli/main.c', dependencies: core, install: true, link_args: link_args)

subdir('tests/unit')
if windows
  subdir('tests/windows/programs')
elif not meson.is_cross_build()
  subdir('packaging')
  subdir('tests/fuzz')
endif
