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
    local folder=$checkout/build/fallback-font
    if [ ! -e "$folder/fallback.ttf" ] ||
        [ -n "$(find "$packaging"/fallback?font.* "$checkout/assets/strings" -newer "$folder/fallback.ttf")" ]; then
        "$packaging/fallback-font.sh" "$folder" >&2 || return
    fi
    echo "$folder"
}

# pack CONFIG: runs CPack, and keeps only the package.
pack() {
    # A .deb records the modes of CPack's own working files.
    (umask 022 && cpack --config "$1" -B "$output")
    rm -rf "$output/_CPack_Packages"
}

# debian_root FOLDER PACKAGES: the least of this Debian release that holds those packages, given with commas.
debian_root() {
    install_missing apt-get mmdebstrap
    as_root mmdebstrap --variant=essential "--include=$2" "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" "$1"
}

# debian_source NAME: prints a folder that holds that source package of Debian's, unpacked and patched.
debian_source() {
    local sources=$cache/debian-sources
    [ -d "$sources/$1" ] || fetch_debian_source "$1" "$sources" >&2 || return
    echo "$sources/$1"
}

# apt_sources apt-get|apt-cache ARGUMENT...: with lists of its own, so that the system's apt is left alone.
apt_sources() {
    local apt=$cache/debian-sources/.apt
    mkdir -p "$apt"/{parts,lists/partial,archives/partial}
    if [ -e /etc/apt/sources.list.d/debian.sources ]; then
        sed 's/^Types: deb$/Types: deb-src/' /etc/apt/sources.list.d/debian.sources >"$apt/parts/src.sources"
    else
        sed -n 's/^deb /deb-src /p' /etc/apt/sources.list >"$apt/parts/src.list"
    fi
    "$1" -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$apt/parts" -o "Dir::Cache=$apt" \
        -o "Dir::State::lists=$apt/lists" -o "APT::Sandbox::User=$(id -un)" "${@:2}"
}

fetch_debian_source() {
    local download=$2/.download release
    install_missing apt-get dpkg-dev
    apt_sources apt-get -qq update
    # The newest that is there: a mirror may list a release whose files it lacks.
    for release in $(apt_sources apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -urV); do
        rm -rf "$download" && mkdir "$download"
        if (cd "$download" && apt_sources apt-get -qq source --download-only "$1=$release" &&
            dpkg-source -q -x ./*.dsc tree); then
            mv "$download/tree" "$2/$1"
            return
        fi
    done
    fail "cannot fetch Debian's source of $1"
}
