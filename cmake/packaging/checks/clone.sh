#!/usr/bin/env bash
# A fresh clone, built without a network. It must make the same .deb as the checkout does, byte for byte. It is
# installed with and without Lucky Four, and both copies are played once the clone is gone.
set -euo pipefail
# shellcheck source=cmake/packaging/checks/common.sh
source "$(dirname "$0")/common.sh"

[ -z "$(git -C "$checkout" status --porcelain)" ] || fail "commit first: a clone has only what is committed"
install_missing apt-get bubblewrap desktop-file-utils appstream
"$packaging/deb.sh"

# The clone has a compiler cache of its own, so no object comes from the checkout's build. It is always in the same
# place, or that cache would be no use.
clone=$cache/check/clone
build=$clone/build/release
export CCACHE_DIR=$cache/check/ccache CCACHE_MAXSIZE=1G TZ=Pacific/Chatham
umask 002
rm -rf "$clone"
git clone --quiet "file://$checkout" "$clone"
bwrap --dev-bind / / --unshare-net "$clone/cmake/packaging/deb.sh"
for deb in "$clone"/build/packages/*.deb; do
    cmp "$deb" "$output/${deb##*/}" || fail "the build is not reproducible"
done

DESTDIR=$scratch/staged cmake --install "$build" >/dev/null
mv "$scratch/staged/usr/local" "$scratch/moved elsewhere"
check_size "$scratch/moved elsewhere"

# As a distribution for children might want it, in Debian's folders for games.
three=$scratch/three
cmake "$build" --log-level=WARNING -DFOURCADE_LUCKY_FOUR=OFF -DFOURCADE_APP_ID=org.example.school.Arcade \
    "-DCMAKE_INSTALL_PREFIX=$three" -DCMAKE_INSTALL_BINDIR=games -DCMAKE_INSTALL_DATADIR=share/games
cmake --build "$build" --target fourcade pbrain-fourcade
cmake --install "$build" >/dev/null
games=$(nm --demangle "$build/bin/fourcade" | grep -oE 'fourcade::(gomoku|fruit|slots|defense)::' | cut -d: -f3 | sort -u)
[ "${games//$'\n'/ }" = "defense fruit gomoku" ] || fail "the program has the code of: $games"
rm -rf "$clone"

! find "$three" -name 'slots*' | grep . || fail "Lucky Four's files are still there"
! grep -rilE 'lucky four|gambling|"slots"|play slots|slots/' "$three/share"/{applications,metainfo,man,games/fourcade/assets} ||
    fail "Lucky Four is still spoken of"
desktop-file-validate "$three/share/applications/org.example.school.Arcade.desktop"
appstreamcli validate --no-net "$three/share/metainfo/org.example.school.Arcade.metainfo.xml"

play_games -- "$scratch/moved elsewhere/bin/fourcade"
play_games --without slots -- "$three/games/fourcade"
