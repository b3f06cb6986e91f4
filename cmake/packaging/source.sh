#!/usr/bin/env bash
# Makes build/packages/fourcade-VERSION.tar.gz.
set -euo pipefail
# shellcheck source=cmake/packaging/common.sh
source "$(dirname "$0")/common.sh"

if [ -e "$checkout/.git" ]; then
    strays=$(git -C "$checkout" ls-files --others --exclude-standard)
    [ -z "$strays" ] || fail "these would be published, though git does not track them: $strays"
fi
install_for play
build=$checkout/build/source
cmake -S "$checkout" -B "$build" -G Ninja --log-level=WARNING -DBUILD_TESTING=OFF
pack "$build/CPackSourceConfig.cmake"
