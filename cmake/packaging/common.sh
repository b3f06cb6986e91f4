# shellcheck shell=bash disable=SC2034
# Shared by the scripts that make and check packages. It brings prepare.sh's $checkout and install_missing too.

# shellcheck source=cmake/prepare.sh
source "$(dirname "${BASH_SOURCE[0]}")/../prepare.sh"

packaging=$checkout/cmake/packaging
# Finished packages.
output=$checkout/build/packages
# What is slow to make, and does not depend on the checkout. Deleting it loses only time.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/fourcade

version=$(sed -n 's/^project(Fourcade VERSION \([0-9.]*\).*/\1/p' "$checkout/CMakeLists.txt")
app_id=$(sed -n 's/^set(FOURCADE_APP_ID "\([^"]*\)".*/\1/p' "$checkout/CMakeLists.txt")

# Archives give their files this time, so that the same commit makes the same bytes.
if [ -z "${SOURCE_DATE_EPOCH:-}" ] && [ -e "$checkout/.git" ]; then
    SOURCE_DATE_EPOCH=$(git -C "$checkout" log -1 --format=%ct)
    export SOURCE_DATE_EPOCH
fi

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# Prints a folder to give as FOURCADE_FALLBACK_FONT.
fallback_font() {
    "$packaging/fallback-font.sh" "$checkout/build/fallback-font" >&2 && echo "$checkout/build/fallback-font"
}
