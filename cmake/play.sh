#!/usr/bin/env bash
# Installs what is missing, builds, and starts the arcade. Any arguments go to the program.
set -euo pipefail
# shellcheck source=cmake/prepare.sh
source "$(dirname "$0")/prepare.sh"

install_for play </dev/null
build_release OFF
exec "$checkout/build/release/bin/fourcade" "$@"
