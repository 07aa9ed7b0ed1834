# Sourced after common.sh: the real DSH for the tests, kept in the user's cache between checkouts.
PNPM=pnpm@12.30.1

runs_dsh() {
    "$1" -e 'const [a, b] = process.versions.node.split(".").map(Number);
        process.exit(a >= 24 || (a === 22 && b >= 19) ? 0 : 1)' 2>/dev/null
}

# Leaves a Node that DSH accepts in $dsh_node.
need_dsh_node() {
    for dsh_node in "$(command -v node)" "$cache/node/bin/node"; do
        if runs_dsh "$dsh_node"; then return 0; fi
    done
    if ! has micromamba; then
        say "DSH needs Node 22.19 or later (but not 23), and this is $(node --version). Put one first on PATH, or install micromamba, then run this again."
        exit 1
    fi
    say "Installing Node 24 in $cache"
    quietly micromamba create -q -y -p "$cache/node" --override-channels -c conda-forge nodejs=24
}

# npm takes minutes to resolve DSH, and `dsh plugin add` needs pnpm anyway.
install_dsh() {
    say "Installing DSH in $1"
    rm -rf "$1"
    mkdir -p "$1/pnpm"
    cp tests/dsh/host/* "$1"
    quietly npm install --prefix "$1/pnpm" --no-audit --no-fund "$PNPM"
    quietly env -C "$1" "$1/pnpm/node_modules/.bin/pnpm" install --frozen-lockfile --ignore-scripts
    touch "$1/installed"
}

# Exports DSH_PATH: the directories that hold node, dsh and pnpm.
need_dsh() {
    need git=git
    mkdir -p "$cache"
    host=$cache/dsh-$({ echo "$PNPM"; cat tests/dsh/host/*; } | sha256sum | cut -c 1-12)
    exec 9>"$cache/lock"
    flock 9
    need_dsh_node
    [ -e "$host/installed" ] || install_dsh "$host"
    exec 9>&-
    export DSH_PATH="$(dirname "$dsh_node"):$host/node_modules/.bin:$host/pnpm/node_modules/.bin"
}

# need_programs NAME PACKAGE_JSON  Installs its dependencies, and leaves their node_modules in
# $programs. It follows need_dsh_node.
need_programs() {
    programs=$cache/$1-$(sha256sum <"$2" | cut -c 1-12)
    if [ ! -e "$programs/installed" ]; then
        say "Installing the $1 in $programs"
        mkdir -p "$programs"
        cp "$2" "$programs"
        quietly env PATH="$(dirname "$dsh_node"):$PATH" npm install --prefix "$programs" --no-audit --no-fund
        touch "$programs/installed"
    fi
    programs=$programs/node_modules
}

# What demo/panel runs on, besides build/bh.
need_tour() {
    need_browser
    need_node
    need Xvfb=xvfb
    need_dsh
    export BH=build/bh CHROME_PATH="$(command -v "$browser")"
}

need_chinese_font() {
    [ -n "$(fc-list :lang=zh-cn 2>/dev/null)" ] || install_packages fonts-noto-cjk
}
