# What `meson install` adds to the program. The program itself writes the manual and completions.
data = get_option('datadir')
foreach file : [
  ['bh.1', ['man'], get_option('mandir') / 'man1'],
  ['bh', ['completion', 'bash'], data / 'bash-completion/completions'],
  ['_bh', ['completion', 'zsh'], data / 'zsh/site-functions'],
  ['bh.fish', ['completion', 'fish'], data / 'fish/vendor_completions.d'],
]
  custom_target('print-' + file[0], output: file[0], command: [bh, file[1]], capture: true,
    install: true, install_dir: file[2])
endforeach

install_data('../LICENSE', '../README.md', '../README.zh.md', '../THIRD-PARTY.md', install_dir: data / 'doc/bh')
install_subdir('../docs', install_dir: data / 'doc/bh')
install_subdir('../licenses', install_dir: data / 'doc/bh')
