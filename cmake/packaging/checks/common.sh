# shellcheck shell=bash
# Shared by the checks. Each other script here makes one package, installs it and plays it; check.sh finds them.

# shellcheck source=cmake/packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

# An empty folder outside the checkout, gone when the check ends. The player keeps its files in it, so a sandbox
# must let the program see it.
scratch=$(mktemp -d "${TMPDIR:-/tmp}/fourcade-check.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

# play_games [OPTION...] -- COMMAND...: see play_games.py.
play_games() {
    install_missing apt-get python3 python3-pil
    (cd "$scratch" && TMPDIR=$scratch /usr/bin/python3 -B "$packaging/play_games.py" "$@")
}

# without FOLDER COMMAND...: runs the command while a build folder is gone.
without() (
    # Not $1, which in the trap is that of whichever function has failed.
    gone=$1
    mv "$gone" "$gone.away"
    trap 'mv "$gone.away" "$gone"' EXIT
    "${@:2}"
)

# check_size FOLDER: of an installed copy.
check_size() {
    local bytes
    bytes=$(find "$1" -type f -printf '%s\n' | awk '{ sum += $1 } END { print sum }')
    echo "installed: $bytes bytes"
    [ "$bytes" -le 20000000 ] || fail "that is more than 20 MB"
}
