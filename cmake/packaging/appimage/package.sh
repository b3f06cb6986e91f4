#!/usr/bin/env bash
# package.sh RUNTIME LICENCE [CMAKE_ARGUMENT...]: builds the AppImage on Debian, from the release preset.
# RUNTIME is a type 2 runtime, the program that starts an AppImage, and LICENCE is the file with its terms.
set -euo pipefail
# shellcheck source=cmake/packaging/common.sh
source "$(dirname "$0")/../common.sh"

[ $# -ge 2 ] || fail "usage: $0 RUNTIME LICENCE [CMAKE_ARGUMENT...]"
runtime=$1 runtime_licence=$2
shift 2
for file in "$runtime" "$runtime_licence"; do
    [ -f "$file" ] || fail "$file: there is no such file"
done
cmp -s -n 3 -i 8:0 "$runtime" <(printf 'AI\2') || fail "$runtime: not a type 2 AppImage runtime"

image=$output/Fourcade-$version-$(uname -m).AppImage
build=$checkout/build/release
root=$checkout/build/AppDir
install_for play
install_missing apt-get squashfs-tools curl python3-pil python3-fonttools
libraries=$("$packaging/static-libraries.sh" linux)
font=$(fallback_font)

# A build folder that already has the tests keeps them.
[ -e "$build/CMakeCache.txt" ] || set -- -DBUILD_TESTING=OFF "$@"
cmake -S "$checkout" --preset release --log-level=WARNING "-DFOURCADE_STATIC_LIBRARIES=$libraries/lib" \
    "-DFOURCADE_FALLBACK_FONT=$font" "$@"
cmake --build "$build" --target fourcade-static pbrain-fourcade

# An AppImage starts one program, so it has no use for the engine.
rm -rf "$root"
cmake --install "$build" --prefix "$root/usr" >/dev/null
notices=$root/usr/share/licenses/fourcade/third-party
rm -rf "${root:?}"/usr/bin/* "$root/usr/share/man" "$notices"
sed -i /pbrain-fourcade/d "$root/usr/share/metainfo/"*.xml
install --strip "$build/bin/fourcade-static" "$root/usr/bin/fourcade"
"$packaging/appimage/check-needs.sh" "$root/usr/bin/fourcade"
cp -R "$libraries/notices" "$notices"
install -m 644 "$runtime_licence" "$notices/appimage-runtime.txt"
(
    cd "$root"
    ln -s usr/bin/fourcade AppRun
    ln -s usr/share/applications/*.desktop usr/share/icons/hicolor/256x256/apps/*.png .
    ln -s ./*.png .DirIcon
)

# Every runtime reads gzip.
mksquashfs "$root" "$root.squashfs" -quiet -no-progress -noappend -root-owned -no-xattrs -comp gzip
mkdir -p "$output"
cat "$runtime" "$root.squashfs" >"$image"
chmod +x "$image"
echo "$image"
