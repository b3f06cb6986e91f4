# shellcheck shell=bash
# Wine with a prefix of its own, which leaves the user's alone. Source common.sh first.

export WINEPREFIX=${cache:?}/check/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# No offers to download .NET or a browser, and no entries in the desktop's menu.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

# The server and its services stay up, or each run would wait for them, and they would hold its pipes open.
start_wine() {
    install_missing apt-get wine wine64
    mkdir -p "$WINEPREFIX"
    stop_wine
    wineserver --persistent
    wine wineboot </dev/null >/dev/null 2>&1
}

stop_wine() {
    wineserver --kill || true
    wineserver --wait
}
