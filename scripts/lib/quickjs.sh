# Sourced by common.sh: QuickJS, which Debian 12 lacks, built from Debian 13's source. It is kept
# in the user's cache, under a name that changes with this file.
quickjs_cache=$cache/quickjs-$(sha256sum <scripts/lib/quickjs.sh | cut -c 1-12)

fetch_quickjs() {
    [ ! -e "$quickjs_cache/source" ] || return 0
    need dpkg-source=dpkg-dev
    rm -rf "$quickjs_cache/work"
    mkdir -p "$quickjs_cache/work/src"
    private_apt "$quickjs_cache/work/apt" deb-src trixie
    quietly env -C "$quickjs_cache/work/src" apt-get -c "$quickjs_cache/work/apt/apt.conf" source quickjs
    mv "$quickjs_cache"/work/src/quickjs-*/ "$quickjs_cache/source"
    rm -rf "$quickjs_cache/work"
}

# build_quickjs NAME ARCHIVER COMPILER...  Leaves its prefix in $quickjs. quickjs-libc.c, which
# would give scripts files and processes, is left out.
build_quickjs() {
    quickjs=$quickjs_cache/$1 archiver=$2
    shift 2
    [ ! -e "$quickjs/lib/quickjs/libquickjs.a" ] || return 0
    fetch_quickjs
    say "Building QuickJS in $quickjs"
    mkdir -p "$quickjs/include/quickjs" "$quickjs/lib/quickjs"
    cp "$quickjs_cache/source/quickjs.h" "$quickjs/include/quickjs"
    for part in quickjs libregexp libunicode cutils dtoa; do
        quietly env -C "$quickjs_cache/source" "$@" -O2 -fwrapv -fPIE -fstack-protector-strong -D_FORTIFY_SOURCE=2 \
            -D_GNU_SOURCE -DCONFIG_VERSION="\"$(cat "$quickjs_cache/source/VERSION")\"" -c $part.c -o "$quickjs/$part.o"
    done
    $archiver rcs "$quickjs/lib/quickjs/libquickjs.a" "$quickjs"/*.o
    rm "$quickjs"/*.o
}

# For this system. $quickjs is /usr where the system has the library.
need_quickjs() {
    quickjs=/usr
    if has /usr/include/quickjs/quickjs.h; then return 0; fi
    if grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then
        build_quickjs native ar cc
    else
        install_packages libquickjs
    fi
}
