#!/usr/bin/env bash
# Cross-builds the tests for Windows, and runs them under Wine. Any arguments go to ctest.
set -euo pipefail
# shellcheck source=cmake/packaging/common.sh
source "$(dirname "$0")/../common.sh"
# shellcheck source=cmake/packaging/windows/wine.sh
source "$packaging/windows/wine.sh"

build=$checkout/build/windows
install_for test
"$packaging/windows/package.sh" -DBUILD_TESTING=ON -DCMAKE_CROSSCOMPILING_EMULATOR=wine
CCACHE_BASEDIR=$checkout cmake --build "$build"

start_wine
trap stop_wine EXIT
ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
