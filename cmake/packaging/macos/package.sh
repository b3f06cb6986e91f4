#!/usr/bin/env bash
# Builds Fourcade.app on a Mac, for its own processor, in build/macos, and zips it. Any arguments go to CMake.
# It needs Xcode's command line tools, CMake, Ninja, pkg-config, and a checkout of vcpkg in VCPKG_ROOT.
set -euo pipefail
# shellcheck source=cmake/packaging/common.sh
source "$(dirname "$0")/../common.sh"

[ "$(uname -s)" = Darwin ] || fail "this runs only on macOS"
[ -d "${VCPKG_ROOT:-}" ] || fail "set VCPKG_ROOT to a checkout of https://github.com/microsoft/vcpkg"

archive=$output/fourcade-$version-macos-$(uname -m).zip
build=$checkout/build/macos
font=$(fallback_font)

cd "$checkout"
cmake --preset macos -DBUILD_TESTING=OFF "-DFOURCADE_FALLBACK_FONT=$font" "$@"
cmake --build --preset macos

rm -rf "$build/Fourcade.app"
cmake --install "$build" --strip --prefix "$build" >/dev/null
codesign --verify --deep --strict "$build/Fourcade.app"
mkdir -p "$output"
ditto -c -k --keepParent "$build/Fourcade.app" "$archive"
echo "$archive"
