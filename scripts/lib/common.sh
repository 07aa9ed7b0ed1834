# Sourced by each script: goes to the project's root, and gives the steps that they share.
set -eu
cd "$(dirname "$0")/.."

# What is slow to install or build is kept here, between checkouts.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/bh-tests

. scripts/lib/debian.sh
. scripts/lib/quickjs.sh

say() { printf '%s\n' "$*" >&2; }

# Installs Debian packages, or lists them where there is no apt.
install_packages() {
    [ $# -gt 0 ] || return 0
    if ! command -v apt-get >/dev/null; then
        say "Install these (their Debian names), then run this again: $*"
        exit 1
    fi
    sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    say "Installing: $*"
    $sudo apt-get update -qq >&2
    # A server's package would start it, and the tests start their own.
    policy=/usr/sbin/policy-rc.d
    [ -e $policy ] && policy= || $sudo sh -c "printf '#!/bin/sh\nexit 101\n' >$policy && chmod +x $policy"
    installed=0
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >&2 || installed=$?
    [ -z "$policy" ] || $sudo rm $policy
    return $installed
}

has() {
    case $1 in
    /*) [ -e "$1" ] ;;
    *.pc) pkg-config --exists "${1%.pc}" 2>/dev/null ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

# Each argument is WHAT=PACKAGE, where WHAT is a command, a file or a pkg-config NAME.pc.
need() {
    missing=
    for pair; do
        has "${pair%%=*}" || missing="$missing ${pair#*=}"
    done
    install_packages $missing
}

need_compiler() {
    need cc=gcc /usr/include/stdio.h=libc6-dev meson=meson ninja=ninja-build pkg-config=pkg-config \
        glib-2.0.pc=libglib2.0-dev jansson.pc=libjansson-dev libwebsockets.pc=libwebsockets-dev \
        openssl.pc=libssl-dev zlib.pc=zlib1g-dev libcap.pc=libcap-dev yaml-0.1.pc=libyaml-dev \
        /usr/include/csv.h=libcsv-dev /usr/include/cmark-gfm.h=libcmark-gfm-dev \
        /usr/include/cmark-gfm-core-extensions.h=libcmark-gfm-extensions-dev
    need_quickjs
}

# Leaves the program in $browser.
need_browser() {
    for browser in ${CHROME_PATH:-} chromium chromium-browser google-chrome microsoft-edge; do
        if has "$browser"; then return 0; fi
    done
    if grep -qs '^ID=ubuntu' /etc/os-release; then
        install_packages chromium-browser
    else
        install_packages chromium chromium-sandbox fonts-dejavu-core
    fi
    browser=chromium
}

# Debian's Chromium has its other languages in a package of their own.
need_chinese() {
    [ ! -d /usr/lib/chromium ] || need /usr/lib/chromium/locales/zh-CN.pak=chromium-l10n
}

need_node() {
    need node=nodejs npm=npm
    if [ ! -e node_modules/.package-lock.json ] || [ package-lock.json -nt node_modules/.package-lock.json ]; then
        npm ci --no-audit --no-fund --loglevel=error >&2
    fi
}

# need_conda PROGRAM PACKAGE  Installs a package of conda-forge's in the cache, and leaves the program's
# path in $conda_program.
need_conda() {
    conda_program=$cache/$2/bin/$1
    [ ! -e "$conda_program" ] || return 0
    has micromamba || { say "$2 comes from conda-forge. Install micromamba, then run this again." && exit 1; }
    quietly micromamba create -q -y -p "$cache/$2" --override-channels -c conda-forge "$2"
}

# Runs a command, and shows its output only if it fails.
quietly() {
    output=$("$@" 2>&1) || { say "$output"; exit 1; }
}

# configure DIRECTORY OPTION...  Meson runs again when the options or the unit tests' files change.
configure() {
    directory=$1
    shift
    set -- "$@" "-Dwerror=${WERROR:-false}" "-Dquickjs=$quickjs"
    wanted="$* $(ls tests/unit tests/fuzz)"
    [ "$(cat "$directory/configured" 2>/dev/null)" != "$wanted" ] || return 0
    if [ -e "$directory/build.ninja" ]; then set -- --reconfigure "$@"; fi
    quietly meson setup "$directory" "$@"
    printf '%s' "$wanted" >"$directory/configured"
}

# compile DIRECTORY TARGET...  Shows the compiler's messages, but not the linker's notes that a
# static glibc cannot load name-service modules: self_init turns those off.
compile() {
    directory=$1
    shift
    quietly ninja -C "$directory" "$@"
    printf '%s\n' "$output" | grep -A8 -E '\.[ch]:[0-9]+:[0-9]+: warning' >&2 || true
}

# The build that tests run: ASan and UBSan, in build-test/.
configure_sanitized() {
    need_compiler
    configure build-test --buildtype=debug -Dstatic=false -Db_sanitize=address,undefined
}

# Real pages, for the tests and the benchmark.
need_manuals() {
    doc=/usr/share/doc
    need $doc/python3.11/html/library/os.html=python3.11-doc $doc/postgresql-doc-15/html/index.html=postgresql-doc-15 \
        $doc/sqlite3/index.html=sqlite3-doc $doc/git-doc/git.html=git-doc $doc/apache2-doc/manual/en/index.html=apache2-doc
}

# Bundles the pages of real widget libraries into tests/widgets/dist, when they have changed.
build_widgets() {
    stamp=tests/widgets/dist/built
    [ ! -e $stamp ] || [ -n "$(find tests/widgets/pages tests/widgets/*.* -newer $stamp)" ] || return 0
    (cd tests/widgets && need_node)
    node tests/widgets/build.mjs
    touch $stamp
}
