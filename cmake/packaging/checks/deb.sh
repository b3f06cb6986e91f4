#!/usr/bin/env bash
# The .deb, in a root that has only Debian's essential packages and those that it depends on.
set -euo pipefail
# shellcheck source=cmake/packaging/checks/common.sh
source "$(dirname "$0")/common.sh"

install_missing apt-get bubblewrap
"$packaging/deb.sh"
deb=$output/fourcade_${version}_$(dpkg --print-architecture).deb
dpkg-deb --info "$deb"
dpkg-deb --extract "$deb" "$scratch/files"
check_size "$scratch/files"

root=$cache/check/deb-root
depends=$(dpkg-deb --field "$deb" Depends | sed 's/ ([^)]*)//g; s/ | [^,]*//g; s/ //g')
if ! grep -qsxF "$depends" "$root.depends"; then
    as_root rm -rf "$root" "$root.depends"
    mkdir -p "$root"
    debian_root "$root" "$depends"
    echo "$depends" >"$root.depends"
fi

as_root cp "$deb" "$root/fourcade.deb"
as_root chroot "$root" dpkg --install /fourcade.deb
play_games -- bwrap --ro-bind "$root" / --dev /dev --proc /proc --tmpfs /tmp --bind "$scratch" "$scratch" \
    --unshare-net /usr/bin/fourcade
as_root chroot "$root" dpkg --purge fourcade
