# Sourced after debian.sh: Debian's arm64 libraries, unpacked in the user's cache for clang to link.
arm64=$cache/arm64-$(sha256sum <scripts/lib/arm64-libraries.sh | cut -c 1-12)

# Leaves Meson's cross file in $arm64/cross.ini.
need_arm64_libraries() {
    need clang=clang ld.lld=lld llvm-ar=llvm meson=meson ninja=ninja-build pkg-config=pkg-config dpkg-deb=dpkg
    [ ! -e "$arm64/cross.ini" ] || return 0
    say "Fetching the libraries for arm64 into $arm64"
    rm -rf "$arm64"
    mkdir -p "$arm64/work"
    private_apt "$arm64/work/apt" deb bookworm 'APT::Architecture "arm64"' 'APT::Architectures { "arm64"; }'
    quietly env -C "$arm64/work" apt-get -c "$arm64/work/apt/apt.conf" download libc6 libgcc-s1 zlib1g-dev linux-libc-dev \
        $(printf 'lib%s-dev ' c6 gcc-12 glib2.0 pcre2 jansson websockets yaml csv cmark-gfm cmark-gfm-extensions ssl cap)
    for package in "$arm64"/work/*.deb; do dpkg-deb -x "$package" "$arm64/root"; done
    rm -rf "$arm64/work"
    cat >"$arm64/cross.ini" <<END
[binaries]
c = ['clang', '--target=aarch64-linux-gnu', '--sysroot=$arm64/root']
c_ld = 'lld'
ar = 'llvm-ar'
strip = 'llvm-strip'
pkgconfig = 'pkg-config'

[built-in options]
# Clang 14 calls a variable unused when it is only there to be freed.
c_args = ['-Wno-unused-variable']

[properties]
needs_exe_wrapper = true
sys_root = '$arm64/root'
pkg_config_libdir = '$arm64/root/usr/lib/aarch64-linux-gnu/pkgconfig'

[host_machine]
system = 'linux'
cpu_family = 'aarch64'
cpu = 'aarch64'
endian = 'little'
END
}
