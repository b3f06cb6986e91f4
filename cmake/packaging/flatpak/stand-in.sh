# shellcheck shell=bash disable=SC2034,SC2154
# For testing the manifest where only Debian's archive is in reach. Source it after common.sh.

stand_in_bundle=$output/fourcade-$version-stand-in.flatpak
# Those of our libraries that the freedesktop runtime has, and the tools to build with.
stand_in_packages=libsdl2-dev,libfreetype-dev,libvorbis-dev,libsqlite3-dev,zlib1g-dev,libzstd-dev
stand_in_packages+=,g++,cmake,ninja-build,make,pkg-config,ccache,appstream-compose,appstream-util

make_stand_in_runtime() {
    local work=$cache/flatpak/runtime arch kind
    arch=$(flatpak --default-arch)
    as_root rm -rf "$work"
    mkdir -p "$work/tree/files"
    debian_root "$work/root" "$stand_in_packages"
    as_root chown -R "$(id -u)" "$work/root"

    # A runtime is a /usr, with /etc inside it less what Flatpak brings from the host.
    mv "$work/root/usr" "$work/tree/usr"
    mv "$work/root/etc" "$work/tree/usr/etc"
    rm -rf "$work/tree/usr"/{local,etc/{resolv.conf,passwd,group,machine-id,localtime,hosts}}
    # Only where this is empty, as in freedesktop's, does Flatpak put in its own, which names /app/lib.
    : >"$work/tree/usr/etc/ld.so.conf"
    cp "$work/tree/usr/sbin/ldconfig" "$work/tree/usr/bin/"
    find "$work/tree/usr" -type f -perm /6000 -delete

    # The default mode would spend minutes compressing.
    ostree init --repo="$work/repo" --mode=bare-user-only
    for kind in Sdk Platform; do
        printf '[Runtime]\nname=org.example.%s\nruntime=org.example.Platform/%s/1\nsdk=org.example.Sdk/%s/1\n' \
            "$kind" "$arch" "$arch" >"$work/tree/metadata"
        flatpak build-export --runtime --disable-fsync "$work/repo" "$work/tree" 1
    done
    flatpak --user remote-add --no-gpg-verify stand-in "$work/repo"
    flatpak --user install --noninteractive stand-in org.example.Sdk org.example.Platform
    flatpak --user remote-modify --disable stand-in
    rm -rf "$work"
}

# Points Flatpak at an installation of our own, which holds the runtime. The user's is left alone.
use_stand_in_runtime() {
    install_missing apt-get flatpak flatpak-builder ostree elfutils jq
    export FLATPAK_USER_DIR=$cache/flatpak/installation
    if ! grep -qsxF "$stand_in_packages" "$FLATPAK_USER_DIR/made-from"; then
        rm -rf "$FLATPAK_USER_DIR"
        make_stand_in_runtime
        echo "$stand_in_packages" >"$FLATPAK_USER_DIR/made-from"
    fi
}

# stand_in_manifest MANIFEST: prints it with that runtime, and with Debian's source of each library.
stand_in_manifest() {
    local pair folder folders=()
    for pair in SDL2_image=libsdl2-image SDL2_ttf=libsdl2-ttf libzip=libzip pugixml=pugixml \
        fmt=fmtlib nlohmann-json=nlohmann-json3 CLI11=cli11; do
        folder=$(debian_source "${pair#*=}") || return
        # As an archive, since flatpak-builder never caches what it builds from a folder.
        [ -e "$folder.tar" ] || tar -cf "$folder.tar" -C "${folder%/*}" "${folder##*/}"
        folders+=(--arg "${pair%=*}" "$folder.tar")
    done
    # Debian's SDL2_image asks its users for libjpeg even when it was built without.
    local mend='sed -i /find_dependency.JPEG/d /app/lib/cmake/SDL2_image/SDL2_imageConfig.cmake'
    flatpak-builder --show-manifest "$1" | jq "${folders[@]}" --arg mend "$mend" '
        . + {runtime: "org.example.Platform", sdk: "org.example.Sdk", "runtime-version": "1"}
        | .modules[:-1] |= map(.sources = [{type: "archive", path: $ARGS.named[.name]}])
        | .modules[:-1] += [{name: "mend", buildsystem: "simple", "build-commands": [$mend]}]'
}
