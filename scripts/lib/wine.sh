# Sourced after common.sh: Wine, for the tests of bh.exe.

# Exports WINE_TEMPLATE: an empty prefix, which each run of the tests copies.
need_wine() {
    need setarch=util-linux wine=wine /usr/lib/wine/wine64=wine64
    export WINE_TEMPLATE="$cache/wine-$(dpkg-query -Wf '${Version}' wine64)"
    [ ! -e "$WINE_TEMPLATE/made" ] || return 0
    say "Making a Wine prefix in $WINE_TEMPLATE"
    rm -rf "$WINE_TEMPLATE"
    mkdir -p "$WINE_TEMPLATE"
    # With no network, it can look for nothing to download or print to. tests/lib/wine.mjs explains setarch.
    quietly unshare $([ "$(id -u)" = 0 ] || echo --map-current-user) --net env -u DISPLAY WINEPREFIX="$WINE_TEMPLATE" \
        WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winspool.drv=' \
        DBUS_SYSTEM_BUS_ADDRESS=unix:path=/nonexistent setarch --addr-no-randomize \
        sh -c 'wine wineboot -i && wine reg add "HKCU\Software\Wine" /v Version /d win10 /f && wineserver -w'
    touch "$WINE_TEMPLATE/made"
}

# Exports WINDOWS_NODE: Node for Windows, in which the DSH plugin is tried.
need_windows_node() {
    export WINDOWS_NODE="$cache/windows-node/node.exe"
    [ ! -e "$WINDOWS_NODE" ] || return 0
    has micromamba || { say "Node for Windows comes from conda-forge. Install micromamba, then run this again." && exit 1; }
    quietly micromamba create -q -y -p "$cache/windows-node" --platform win-64 --override-channels -c conda-forge --no-deps nodejs=22
}
