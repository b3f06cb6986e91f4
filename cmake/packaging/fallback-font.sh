#!/usr/bin/env bash
# fallback-font.sh FOLDER: makes FOLDER/fallback.ttf and FOLDER/fallback.LICENSE, which a package installs in the
# assets' fonts folder so that Chinese needs no font of the system's. It needs curl, and Python with Pillow and
# fontTools. The two sources are fetched once into FOURCADE_DOWNLOADS; put them there yourself to work offline.
set -euo pipefail

if [ $# != 1 ]; then
    echo "usage: $0 FOLDER" >&2
    exit 2
fi
here=$(cd "$(dirname "$0")" && pwd)
downloads=${FOURCADE_DOWNLOADS:-${XDG_CACHE_HOME:-$HOME/.cache}/fourcade/downloads}

python_with_tools() {
    local python
    for python in ${PYTHON:-} /usr/bin/python3 python3 python; do
        if "$python" -c 'import fontTools, PIL' 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    echo "$0: found no Python with Pillow and fontTools (on Debian: python3-pil, python3-fonttools)" >&2
    return 1
}

sha256_of() {
    if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi <"$1" | cut -d' ' -f1
}

# fetch NAME VERSION SHA256: prints the path of one of Fontsource's archives
fetch() {
    local file="$downloads/$1-$2.tgz"
    if [ ! -f "$file" ]; then
        mkdir -p "$downloads"
        curl -fsSL --retry 3 -o "$file.part" "https://registry.npmjs.org/@fontsource/$1/-/$1-$2.tgz" || return
        mv "$file.part" "$file"
    fi
    if [ "$(sha256_of "$file")" != "$3" ]; then
        echo "$0: the SHA-256 of $file is not $3; delete it to fetch it again" >&2
        return 1
    fi
    echo "$file"
}

python=$(python_with_tools)
small=$(fetch fusion-pixel-12px-proportional-sc 5.3.0 51ca20a6606b38fe47f741b67fdb6306cee57722f2767ad353022d35b5626271)
large=$(fetch unifont 5.3.0 9ef5426b0bdb8ba692c2594c2972531a3e406c0d6d917fc9949f991ee51ed7a6)
"$python" -B "$here/fallback_font.py" "$small" "$large" "$here/../../assets/strings" "$1"
