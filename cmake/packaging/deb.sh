#!/usr/bin/env bash
# Makes build/packages/fourcade_VERSION_ARCH.deb from the release preset. Any arguments go to cmake.
set -euo pipefail
# shellcheck source=cmake/packaging/common.sh
source "$(dirname "$0")/common.sh"

install_for play
install_missing apt-get dpkg-dev file curl python3-pil python3-fonttools
font=$(fallback_font)
cd "$checkout"

# These are compiled in. The other libraries are dependencies, and bring their own notices.
notices=$checkout/build/deb-notices
for library in libcli11 libfmt nlohmann-json3; do
    install -Dm644 "/usr/share/doc/$library-dev/copyright" "$notices/$library"
done

# A build folder that already has the tests keeps them.
[ -e build/release/CMakeCache.txt ] || set -- -DBUILD_TESTING=OFF "$@"
cmake --preset release --log-level=WARNING "-DFOURCADE_FALLBACK_FONT=$font" "-DFOURCADE_NOTICES=$notices" "$@"
cmake --build --preset release --target fourcade pbrain-fourcade
pack build/release/CPackConfig.cmake
