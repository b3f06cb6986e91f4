#!/usr/bin/env bash
# Makes build/packages/fourcade-VERSION.tar.gz.
set -euo pipefail
# shellcheck source=cmake/packaging/common.sh
source "$(dirname "$0")/common.sh"

install_for play
build=$checkout/build/source
cmake -S "$checkout" -B "$build" -G Ninja --log-level=WARNING -DBUILD_TESTING=OFF
pack "$build/CPackSourceConfig.cmake"
