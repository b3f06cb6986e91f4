#!/usr/bin/env bash
# The source archive holds the files that git tracks, and no others. The Flatpak's check builds and plays it.
set -euo pipefail
# shellcheck source=cmake/packaging/checks/common.sh
source "$(dirname "$0")/common.sh"

"$packaging/source.sh"
tar -xf "$output/fourcade-$version.tar.gz" -C "$scratch"
git -C "$checkout" "--work-tree=$scratch/fourcade-$version" --no-optional-locks status --porcelain --ignored |
    diff - <(git -C "$checkout" status --porcelain --untracked-files=no) || fail "the archive differs from the checkout"
