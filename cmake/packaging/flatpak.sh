#!/usr/bin/env bash
# Makes build/packages/fourcade-VERSION.flatpak. It needs flatpak-builder, and the manifest's runtime and SDK.
# With --stand-in it needs only Debian's packages, and makes a bundle that is good for testing alone.
set -euo pipefail
# shellcheck source=cmake/packaging/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=cmake/packaging/flatpak/stand-in.sh
source "$packaging/flatpak/stand-in.sh"

[ $# = 0 ] || [ "$*" = --stand-in ] || fail "the only option is --stand-in"

# flatpak-builder keeps each finished library here, and its compiler cache.
state=$cache/flatpak/state
work=$cache/flatpak/work
rm -rf "$work"
mkdir -p "$work"

"$packaging/source.sh"
cp "$output/fourcade-$version.tar.gz" "$work/fourcade.tar.gz"
! command -v apt-get >/dev/null || install_missing apt-get curl python3-pil python3-fonttools
font=$(fallback_font)
cp -r "$font" "$work/fallback-font"
cd "$work"
manifest=$work/$app_id.yml
sed "s/@FOURCADE_APP_ID@/$app_id/" "$packaging/flatpak/manifest.yml" >"$manifest"
bundle=$output/fourcade-$version.flatpak

if [ $# != 0 ]; then
    use_stand_in_runtime
    stand_in_manifest "$manifest" >"$work/$app_id.json"
    manifest=$work/$app_id.json
    bundle=$stand_in_bundle
fi

flatpak-builder --ccache --delete-build-dirs --state-dir "$state" --repo "$work/repo" "$work/app" "$manifest"
flatpak build-bundle "$work/repo" "$bundle" "$app_id"
rm -rf "$work"
echo "$bundle"
