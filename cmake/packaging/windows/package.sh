#!/usr/bin/env bash
# Cross-builds the portable zip for Windows on Debian, in build/windows. Any arguments go to CMake.
set -euo pipefail
# shellcheck source=cmake/packaging/common.sh
source "$(dirname "$0")/../common.sh"

name=fourcade-$version-windows-x86_64
build=$checkout/build/windows
libraries=$("$packaging/static-libraries.sh" windows)
install_missing apt-get zip curl python3-pil python3-fonttools
font=$(fallback_font)

# With this, every checkout finds the same objects in the compiler's cache.
export CCACHE_BASEDIR=$checkout
cmake -S "$checkout" -B "$build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
    --toolchain "$packaging/windows/mingw.cmake" "-DCMAKE_FIND_ROOT_PATH=$libraries" \
    "-DFOURCADE_NOTICES=$libraries/notices" "-DFOURCADE_FALLBACK_FONT=$font" "$@"
cmake --build "$build" --target fourcade pbrain-fourcade

rm -rf "${build:?}/$name" "$output/$name.zip"
cmake --install "$build" --strip --prefix "$build/$name" >/dev/null
mkdir -p "$output"
cd "$build"
[ -z "${SOURCE_DATE_EPOCH:-}" ] || find "$name" -exec touch -d "@$SOURCE_DATE_EPOCH" {} +
find "$name" -type f | LC_ALL=C sort | TZ=UTC zip -q -9 -X -@ "$output/$name.zip"
echo "$output/$name.zip"
