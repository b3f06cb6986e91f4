#!/usr/bin/env bash
# static-libraries.sh linux|windows: builds what Fourcade links, as static libraries with only the features that it
# uses, and prints the folder that holds them. Its notices/ has their licences. This runs on Debian, from whose
# source packages they come. What is in the cache is not built again, so delete that to take Debian's updates.
set -euo pipefail
# shellcheck source=cmake/packaging/common.sh
source "$(dirname "$0")/common.sh"

[[ $* =~ ^(linux|windows)$ ]] || fail "usage: $0 linux|windows"
target=$1
prefix=$cache/static-$target
work=$prefix/work
for_target=()

# notice NAME COPYRIGHT_FILE: Debian's account of a library, and each common licence that it refers to.
notice() {
    local licence
    cp "$2" "$prefix/notices/$1.txt"
    while read -r licence; do
        cp "/usr/share/$licence" "$prefix/notices/common-licenses/"
    done < <(grep -oE 'common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$2" | sort -u)
}

# from_source RECIPE NAME[/FOLDER] [OPTION...]: the recipe runs again only if the options change.
from_source() {
    local name=${2%%/*} source
    source=$(debian_source "$name")
    notice "$name" "$source/debian/copyright"
    if [ "$(cat "$prefix/built/$name" 2>/dev/null)" != "${*:2}" ]; then
        rm -rf "$work"
        mkdir "$work"
        "$1" "$source${2#"$name"}" "${@:3}"
        rm -rf "$work"
        echo "${*:2}" >"$prefix/built/$name"
    fi
}

# from_package PACKAGE FOLDER FILE...: copies what Debian has built already.
from_package() {
    install_missing apt-get "$1"
    mkdir -p "$prefix/$2"
    cp -Rp "${@:3}" "$prefix/$2"
    notice "${1%-dev}" "/usr/share/doc/$1/copyright"
}

with_cmake() {
    cmake -G Ninja -S "$1" -B "$work" --log-level=WARNING -Wno-dev --no-warn-unused-cli "${for_target[@]}" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG -ffile-prefix-map=$cache/=" \
        -DBUILD_{SHARED_LIBS,TESTING}=OFF "-DCMAKE_INSTALL_PREFIX=$prefix" -DCMAKE_INSTALL_LIBDIR=lib "${@:2}"
    cmake --build "$work" --target install
}

sqlite_for_windows() (
    cd "$work"
    "$1/configure" --quiet --disable-tcl
    make --silent sqlite3.c
    x86_64-w64-mingw32-gcc-posix -O1 -DSQLITE_OMIT_LOAD_EXTENSION -c sqlite3.c
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libsqlite3.a" sqlite3.o
    cp sqlite3.h "$prefix/include"
)

for_linux() {
    local libraries
    libraries=/usr/lib/$(gcc -print-multiarch)
    # libzip would use arc4random, which only glibc 2.36 has.
    for_target=("-DCMAKE_PREFIX_PATH=$prefix" -DHAVE_ARC4RANDOM=OFF)
    # With the headers that this brings, SDL loads X11, Wayland, ALSA and PulseAudio where a machine has them.
    install_missing apt-get libsdl2-dev
    from_package zlib1g-dev lib "$libraries/libz.a"
    from_package libzstd-dev lib "$libraries/libzstd.a"
    from_package libsqlite3-dev lib "$libraries/libsqlite3.a"
    from_package libogg-dev lib "$libraries/libogg.a"
    from_package libvorbis-dev lib "$libraries"/libvorbis{,file}.a
}

for_windows() {
    for_target=(--toolchain "$packaging/windows/mingw.cmake" "-DCMAKE_FIND_ROOT_PATH=$prefix")
    export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
    install_missing apt-get g++-mingw-w64-x86-64-posix make tcl
    notice gcc-runtime /usr/share/doc/gcc-mingw-w64-base/copyright
    notice mingw-w64-runtime /usr/share/doc/mingw-w64-common/copyright
    from_package libz-mingw-w64-dev lib /usr/x86_64-w64-mingw32/lib/libz.a
    from_package libz-mingw-w64-dev include /usr/x86_64-w64-mingw32/include/{zlib,zconf}.h
    from_source with_cmake libzstd/build/cmake -DZSTD_{BUILD_SHARED,BUILD_PROGRAMS,LEGACY_SUPPORT,MULTITHREAD_SUPPORT}=OFF
    from_source sqlite_for_windows sqlite3
    from_source with_cmake libogg -DINSTALL_DOCS=OFF
    from_source with_cmake libvorbis
    # Only the tests use it, so it needs no notice.
    install_missing apt-get doctest-dev
    (cd /usr && cp -Rp --parents include/doctest lib/cmake/doctest "$prefix")
    sed -i "s|\"/usr\"|\"$prefix\"|" "$prefix/lib/cmake/doctest/doctestTargets.cmake"
}

for_both() {
    from_package nlohmann-json3-dev include /usr/include/nlohmann
    from_package nlohmann-json3-dev share/cmake /usr/share/cmake/nlohmann_json
    from_package libcli11-dev include /usr/include/CLI
    from_package libcli11-dev share/cmake /usr/share/cmake/CLI11
    from_source with_cmake libsdl2 -DSDL_{SHARED,TEST}=OFF
    from_source with_cmake freetype -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON -DFT_REQUIRE_ZLIB=ON
    from_source with_cmake libsdl2-ttf -DSDL2TTF_{SAMPLES,VENDORED,HARFBUZZ}=OFF
    from_source with_cmake libsdl2-image \
        -DSDL2IMAGE_{SAMPLES,VENDORED,AVIF,JXL,LBM,PCX,PNM,QOI,SVG,TGA,TIF,WEBP,XCF,XPM,XV}=OFF -DSDL2IMAGE_BACKEND_STB=ON
    # It asks for these two even when it has decoders of its own.
    sed -i '/find_dependency(\(JPEG\|PNG\))/d' "$prefix/lib/cmake/SDL2_image/SDL2_imageConfig.cmake"
    from_source with_cmake libzip -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA}=OFF \
        -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
    from_source with_cmake pugixml
    from_source with_cmake fmtlib -DFMT_{TEST,DOC}=OFF
}

{
    install_missing apt-get g++ cmake ninja-build ccache pkg-config
    rm -rf "$prefix/notices"
    mkdir -p "$prefix"/{built,include,lib,notices/common-licenses}
    "for_$target"
    for_both
} >&2
echo "$prefix"
