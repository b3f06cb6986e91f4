#!/usr/bin/env bash
# The AppImage, as it is through FUSE, and unpacked in a window of a root that has nothing but libstdc++ and two of X11's libraries.
set -euo pipefail
# shellcheck source=cmake/packaging/checks/common.sh
source "$(dirname "$0")/common.sh"

install_missing apt-get bubblewrap fuse3 libfuse2 xvfb xauth

# Debian packages no runtime, but an old one heads a sample among libappimage's tests. It is not fit for a release.
sample=$cache/check/appimage-runtime
if [ ! -e "$sample/runtime" ]; then
    mkdir -p "$sample"
    (
        cd "$sample"
        apt_sources apt-get -qq update
        apt_sources apt-get -qq source --download-only --tar-only libappimage
        tar -xf libappimage_*.orig.tar.gz --strip-components=1
        image=tests/data/Echo-no-integrate-x86_64.AppImage
        head -c "$("$image" --appimage-offset)" "$image" >runtime
    )
fi

"$packaging/appimage/package.sh" "$sample/runtime" "$sample/LICENSE"
mv "$output/Fourcade-$version-$(uname -m).AppImage" "$scratch/Fourcade.AppImage"
check_size "$scratch/Fourcade.AppImage"
play_games -- "$scratch/Fourcade.AppImage"

(cd "$scratch" && ./Fourcade.AppImage --appimage-extract >/dev/null)
for file in .DirIcon "$app_id.desktop" "$app_id.png" usr/share/licenses/fourcade/third-party/libsdl2.txt; do
    [ -s "$scratch/squashfs-root/$file" ] || fail "it lacks $file"
done

root=$cache/check/appimage-root
if [ ! -e "$root.made" ]; then
    as_root rm -rf "$root"
    debian_root "$root" libstdc++6,libx11-6,libxext6
    touch "$root.made"
fi
SDL_VIDEODRIVER=x11 play_games --english -- xvfb-run -a -f "$scratch/xauthority" \
    bwrap --ro-bind "$root" / --dev /dev --proc /proc --tmpfs /tmp --bind /tmp/.X11-unix /tmp/.X11-unix \
    --bind "$scratch" "$scratch" --unshare-net "$scratch/squashfs-root/AppRun"
