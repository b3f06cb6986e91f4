#!/usr/bin/env bash
# package.sh RUNTIME LICENCE [CMAKE_ARGUMENT...]: builds the AppImage on Debian, in build/appimage.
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
build=$checkout/build/appimage
root=$build/AppDir
libraries=$("$packaging/static-libraries.sh" linux)
install_missing apt-get squashfs-tools
build_static "$build" "$libraries" -DCMAKE_INSTALL_PREFIX=/usr "-DCMAKE_PREFIX_PATH=$libraries" "$@"

rm -rf "$root"
DESTDIR=$root cmake --install "$build" --strip >/dev/null
"$packaging/appimage/check-needs.sh" "$root"/usr/bin/*
install -m 644 "$runtime_licence" "$root/usr/share/licenses/fourcade/third-party/appimage-runtime.txt"
(
    cd "$root"
    ln -s usr/bin/fourcade AppRun
    ln -s usr/share/applications/*.desktop usr/share/icons/hicolor/256x256/apps/*.png .
    ln -s ./*.png .DirIcon
)

# Every runtime reads gzip.
mksquashfs "$root" "$build/files.squashfs" -quiet -no-progress -noappend -root-owned -no-xattrs -comp gzip
mkdir -p "$output"
cat "$runtime" "$build/files.squashfs" >"$image"
chmod +x "$image"
echo "$image"
