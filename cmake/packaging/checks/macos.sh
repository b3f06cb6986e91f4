#!/usr/bin/env bash
# Every source, the tests too, compiled for arm64 macOS with Clang and libc++, and the bundle laid out. Nothing is run.
set -euo pipefail
# shellcheck source=cmake/packaging/checks/common.sh
source "$(dirname "$0")/common.sh"

install_missing apt-get cmake ninja-build curl python3-pil python3-numpy python3-fonttools
# conda-forge's libraries are about as new as those that a Mac gets from vcpkg.
from_conda_forge zig zig=0.15 fmt cli11 nlohmann_json pugixml doctest libsqlite libzip libvorbis zlib zstd
# SDL's installed headers are set up for one system, and those in its source for any.
headers="$cache/zig/include;$(debian_source libsdl2)/include"
for library in image ttf; do
    headers+=";$(debian_source libsdl2-$library)"
done

build=$checkout/build/macos-cross
font=$(fallback_font)
export ZIG_GLOBAL_CACHE_DIR=$cache/zig/cache ZIG_LOCAL_CACHE_DIR=$cache/zig/cache
cmake -S "$checkout" -B "$build" -G Ninja --log-level=WARNING --toolchain "$packaging/macos/cross/zig.cmake" \
    "-DFOURCADE_HEADERS=$headers" "-Ddoctest_DIR=$cache/zig/lib/cmake/doctest" -DFOURCADE_WERROR=ON \
    "-DFOURCADE_FALLBACK_FONT=$font"
cmake --build "$build" -- -k 0
cmake --install "$build" --prefix "$scratch" >/dev/null

/usr/bin/python3 -B - "$scratch/Fourcade.app/Contents" "$app_id" <<'PYTHON'
import plistlib, struct, sys
from pathlib import Path
from PIL import Image

contents = Path(sys.argv[1])
info = plistlib.loads((contents / "Info.plist").read_bytes())
assert info["CFBundleIdentifier"] == sys.argv[2] and all(info.values()), info
program = (contents / "MacOS" / info["CFBundleExecutable"]).read_bytes()
assert struct.unpack_from("<II", program) == (0xFEEDFACF, 0x0100000C), "not a Mach-O file for arm64"
assert Image.open(contents / "Resources" / info["CFBundleIconFile"]).size == (1024, 1024)
for path in ["assets/strings/en", "assets/fonts/fallback.LICENSE", "licenses/LICENSE"]:
    assert (contents / "Resources" / path).exists(), path
PYTHON
