#!/usr/bin/env bash
# The Flatpak, built from the source archive against the stand-in runtime, and played in its sandbox.
set -euo pipefail
# shellcheck source=cmake/packaging/checks/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=cmake/packaging/flatpak/stand-in.sh
source "$packaging/flatpak/stand-in.sh"

"$packaging/flatpak.sh" --stand-in
use_stand_in_runtime
# Or the saves of a Fourcade that the user has installed would be played with.
export HOME=$scratch/home
mkdir "$HOME"
flatpak --user install --noninteractive --reinstall "$stand_in_bundle"
installed=$(flatpak --user info --show-location "$app_id")
check_size "$installed/files"
[[ $(objdump -p "$installed/files/bin/fourcade") = *libSDL2-2* ]] || fail "it does not use the runtime's SDL2"
grep -q "^Exec=.*flatpak run .* $app_id play fruit" "$installed/export/share/applications/$app_id.desktop" ||
    fail "the desktop entry's actions were not exported"

permissions=$(flatpak --user info --show-permissions "$app_id")
echo "$permissions"
! grep -E 'network|filesystems' <<<"$permissions" || fail "it may reach the network or the user's files"

# Without the folder that the player shares with it below.
SDL_VIDEODRIVER=dummy flatpak run --user "$app_id" play gomoku --mute --script - <<<"click point/h8"
[ -s "$HOME/.var/app/$app_id/data/fourcade/fourcade.db" ] || fail "it saved nothing in its own folder"

play_games -- flatpak run --user "--filesystem=$scratch" "$app_id"
flatpak --user uninstall --noninteractive "$app_id"
