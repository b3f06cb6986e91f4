#!/usr/bin/env bash
# Installs what is missing, builds, and runs the tests. Any arguments go to ctest.
set -euo pipefail
# shellcheck source=cmake/prepare.sh
source "$(dirname "$0")/prepare.sh"

install_for play test
build_release ON
cd "$checkout"
exec ctest --preset release --parallel "$(getconf _NPROCESSORS_ONLN)" "$@"
