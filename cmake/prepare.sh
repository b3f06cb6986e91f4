# shellcheck shell=bash
# Shared by play.sh and test.sh: installs what is missing, and builds the release preset.

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

package_manager() {
    if [ -n "${MINGW_PACKAGE_PREFIX:-}" ]; then
        echo msys2
        return
    fi
    local manager
    for manager in apt-get dnf pacman brew; do
        if command -v "$manager" >/dev/null; then
            echo "$manager"
            return
        fi
    done
}

# packages_for MANAGER play|test
packages_for() {
    case "$1/$2" in
    apt-get/play) echo g++ cmake ninja-build ccache pkg-config libsdl2-dev libsdl2-image-dev \
        libsdl2-ttf-dev libvorbis-dev libsqlite3-dev nlohmann-json3-dev libpugixml-dev libfmt-dev libcli11-dev \
        zlib1g-dev libzstd-dev libzip-dev fonts-wqy-zenhei ;;
    apt-get/test) echo doctest-dev python3 python3-pil python3-numpy xvfb xdotool xfonts-base ;;
    dnf/play) echo gcc-c++ cmake ninja-build ccache SDL2-devel SDL2_image-devel SDL2_ttf-devel \
        libvorbis-devel sqlite-devel json-devel pugixml-devel fmt-devel cli11-devel zlib-devel libzstd-devel libzip-devel \
        wqy-zenhei-fonts ;;
    dnf/test) echo doctest-devel python3 python3-pillow python3-numpy xorg-x11-server-Xvfb xdotool xorg-x11-fonts-misc ;;
    pacman/play) echo gcc cmake ninja ccache sdl2 sdl2_image sdl2_ttf libvorbis sqlite nlohmann-json pugixml fmt cli11 zlib zstd libzip \
        wqy-zenhei ;;
    pacman/test) echo doctest python python-pillow python-numpy xorg-server-xvfb xdotool xorg-fonts-misc ;;
    brew/play) echo cmake ninja ccache sdl2 sdl2_image sdl2_ttf libvorbis sqlite nlohmann-json pugixml fmt cli11 zstd libzip ;;
    brew/test) echo doctest python3 pillow numpy ;;
    msys2/play) printf "$MINGW_PACKAGE_PREFIX-%s " cc cmake ninja ccache SDL2 SDL2_image SDL2_ttf libvorbis sqlite3 \
        nlohmann-json pugixml fmt cli11 zlib zstd libzip ;;
    msys2/test) printf "$MINGW_PACKAGE_PREFIX-%s " doctest python python-pillow python-numpy ;;
    esac
}

is_installed() {
    case "$1" in
    apt-get) dpkg-query -W -f '${db:Status-Status}\n' "$2" | grep -x installed ;;
    dnf) rpm -q --whatprovides "$2" ;;
    pacman | msys2) pacman -T "$2" ;;
    brew) brew list --versions "$2" ;;
    esac >/dev/null 2>&1
}

announce_and_run() {
    echo "+ $*" >&2
    "$@" >&2
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        announce_and_run "$@"
    elif command -v sudo >/dev/null; then
        announce_and_run sudo "$@"
    else
        echo "There is no sudo here. Run this as root, then try again: $*" >&2
        return 1
    fi
}

# install_missing MANAGER PACKAGE...
install_missing() {
    local manager=$1 package missing=()
    shift
    for package in "$@"; do
        is_installed "$manager" "$package" || missing+=("$package")
    done
    if [ ${#missing[@]} = 0 ]; then
        return
    fi
    case "$manager" in
    apt-get)
        # One unreachable third-party source must not stop the install.
        as_root apt-get update || true
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
        ;;
    dnf) as_root dnf install -y "${missing[@]}" ;;
    pacman) as_root pacman -S --needed --noconfirm "${missing[@]}" ;;
    msys2) announce_and_run pacman -S --needed --noconfirm "${missing[@]}" ;;
    brew) announce_and_run brew install "${missing[@]}" ;;
    esac
}

# from_conda_forge PROGRAM PACKAGE...: installs them in a folder of the cache, once, and adds that to the path.
from_conda_forge() {
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/fourcade/$1
    [ -x "$folder/bin/$1" ] || announce_and_run micromamba create -q -y -p "$folder" -c conda-forge "${@:2}"
    PATH=$PATH:$folder/bin
}

# install_for play|test...
install_for() {
    local manager purpose packages=() more
    manager=$(package_manager)
    if [ -z "$manager" ]; then
        echo "Found none of apt, dnf, pacman, Homebrew or MSYS2. docs/building.md lists what to install." >&2
        return
    fi
    for purpose in "$@"; do
        read -ra more <<<"$(packages_for "$manager" "$purpose")"
        packages+=("${more[@]}")
    done
    install_missing "$manager" "${packages[@]}"
}

# build_release ON|OFF: with the tests, or without
build_release() {
    # The build talks on standard error, which leaves standard output to the program.
    (cd "$checkout" && cmake --preset release --log-level=WARNING "-DBUILD_TESTING=$1" && cmake --build --preset release) >&2 </dev/null
}
