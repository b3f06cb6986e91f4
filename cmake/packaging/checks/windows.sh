#!/usr/bin/env bash
# The zip for Windows, under Wine: its programs, its four games, its rules against Linux's, and the tests.
# FOURCADE may name a Linux build of this checkout to compare with, which saves making one.
set -euo pipefail
# shellcheck source=cmake/packaging/checks/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=cmake/packaging/windows/wine.sh
source "$packaging/windows/wine.sh"

install_missing apt-get unzip bsdutils xvfb
build=$checkout/build/windows
"$packaging/windows/package.sh"
if [ -z "${FOURCADE:-}" ]; then
    "$packaging/deb.sh"
    FOURCADE=$checkout/build/release/bin/fourcade
fi

folder="$scratch/Παιχνίδια 游戏"
unzip -q "$output/fourcade-$version-windows-x86_64.zip" -d "$scratch"
mv "$scratch/fourcade-$version-windows-x86_64" "$folder"
du --summarize --bytes "$folder"
# Debian's Wine has a server for each TMPDIR, and play_games sets this one.
export TMPDIR=$scratch
start_wine
trap 'stop_wine; rm -rf "$scratch"' EXIT

# check_program FILE GUI|CUI
check_program() {
    local headers part
    headers=$(x86_64-w64-mingw32-objdump --private-headers "$folder/$1")
    grep -q "^Subsystem.*Windows $2" <<<"$headers" || fail "$1 is not a $2 program"
    ! grep -E 'DLL Name: (lib|SDL|zlib)' <<<"$headers" || fail "$1 needs a DLL that Windows lacks"
    x86_64-w64-mingw32-windres -J coff -O rc "$folder/$1" >"$scratch/resources"
    for part in RT_GROUP_ICON "\"ProductVersion\", \"$version\"" '>UTF-8<' PerMonitorV2; do
        grep -qF "$part" "$scratch/resources" || fail "$1's resources lack $part"
    done
}
check_program fourcade.exe GUI
check_program fourcade.com CUI
check_program pbrain-fourcade.exe CUI

check_command_line() (
    cd "$folder"
    wine cmd /c 'fourcade levels fruit --json > levels.json'
    "$FOURCADE" levels fruit --json | cmp - levels.json || fail "redirected output differs from Linux's"
    local status=0
    wine cmd /c 'fourcade levels chess 2> errors.txt' || status=$?
    [[ $status = 2 && $(<errors.txt) = fourcade:*chess* ]] || fail "a usage error gave status $status"
    # script gives it a terminal, which Wine makes a console.
    [[ $(script -qec 'wine cmd /c fourcade --version' /dev/null) = *Παιχνίδια* ]] || fail "it prints nothing in a console"
)
check_command_line

without "$build" play_games -- wine "$folder/fourcade.exe"

# Wine's desktop outlives a program, and keeps the display that it was started on.
play_in_a_window() (
    exec 3< <(exec Xvfb -displayfd 1 -noreset -screen 0 1280x1024x24 -nolisten tcp)
    server=$!
    trap 'stop_wine; kill "$server"' EXIT
    read -r number <&3
    export DISPLAY=:$number SDL_VIDEODRIVER=windows
    start_wine
    play_games --english -- wine "$folder/fourcade.com"
)
without "$build" play_in_a_window
start_wine

while read -ra trial; do
    on_linux=$("$FOURCADE" --data-dir "$scratch/data" simulate "${trial[@]}" --json)
    on_windows=$(wine "$folder/fourcade.com" --data-dir "$scratch/data" simulate "${trial[@]}" --json </dev/null)
    echo "${trial[*]}: $on_windows"
    [ "$on_windows" = "$on_linux" ] || fail "Linux gives $on_linux"
done <<'TRIALS'
gomoku --games 2
gomoku --bot random --games 50
fruit --mode classic --games 20
fruit --mode orchard --games 20
fruit --mode clear --games 5
fruit --mode daily --games 5
slots --mode classic --games 20
slots --mode run --games 3
defense --games 3
defense --bot random --games 10
TRIALS

# Every suite, and some play-throughs about files and arguments. All of them would take long under Wine.
"$packaging/windows/test.sh" --tests-regex '^[a-z]+$|^play/(commands|drops|gomoku_records|store)$'
