# flatpak.sh fills in the id, and puts this beside the source archive and the fallback font.
id: "@FOURCADE_APP_ID@"
runtime: org.freedesktop.Platform
runtime-version: "26.08"
sdk: org.freedesktop.Sdk
command: fourcade

# No network and no home: saves and mods are under ~/.var/app/.
finish-args:
  - --share=ipc
  - --socket=wayland
  - --socket=fallback-x11
  - --socket=pulseaudio
  - --device=dri
  # Pads.
  - --device=input
  - --require-version=1.16.0

build-options:
  # Most libraries are linked in, less what the program never calls.
  cflags: -ffunction-sections -fdata-sections
  cxxflags: -ffunction-sections -fdata-sections
  config-opts:
    - -DCMAKE_BUILD_TYPE=Release
    - -DCMAKE_INSTALL_LIBDIR=lib
    - -DBUILD_TESTING=OFF
  env:
    NOTICES: /app/share/licenses/@FOURCADE_APP_ID@/third-party

cleanup:
  - /include
  - /lib/*.a
  - /lib/cmake
  - /lib/pkgconfig
  - /share/cmake
  # Nobody can browse to the manual in here.
  - /share/fourcade/docs
  - /share/man
  - /share/pkgconfig
  - /share/licenses/SDL2*

# The runtime has SDL2 itself, FreeType, libvorbis, SQLite, zlib and Zstandard.
modules:
  - name: SDL2_image
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      # A static one would bring a copy of SDL2 with it.
      - -DBUILD_SHARED_LIBS=ON
      - -DSDL2IMAGE_BACKEND_STB=ON
      - -DSDL2IMAGE_SAMPLES=OFF
      - -DSDL2IMAGE_VENDORED=OFF
      - -DSDL2IMAGE_AVIF=OFF
      - -DSDL2IMAGE_JXL=OFF
      - -DSDL2IMAGE_LBM=OFF
      - -DSDL2IMAGE_PCX=OFF
      - -DSDL2IMAGE_PNM=OFF
      - -DSDL2IMAGE_QOI=OFF
      - -DSDL2IMAGE_SVG=OFF
      - -DSDL2IMAGE_TGA=OFF
      - -DSDL2IMAGE_XCF=OFF
      - -DSDL2IMAGE_XPM=OFF
      - -DSDL2IMAGE_XV=OFF
      - -DSDL2IMAGE_TIF=OFF
      - -DSDL2IMAGE_WEBP=OFF
    post-install:
      - install -Dm644 ../LICENSE.txt "$NOTICES/SDL2_image"
    sources:
      - type: archive
        url: https://github.com/libsdl-org/SDL_image/releases/download/release-2.8.12/SDL2_image-2.8.12.tar.gz
        sha256: 393f5efb50536ec13ca4f4affb69cc9966d3c3f969e6c5e701faddf9f9785381

  - name: SDL2_ttf
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DBUILD_SHARED_LIBS=ON
      - -DSDL2TTF_SAMPLES=OFF
      - -DSDL2TTF_VENDORED=OFF
      - -DSDL2TTF_HARFBUZZ=OFF
    post-install:
      - install -Dm644 ../LICENSE.txt "$NOTICES/SDL2_ttf"
    sources:
      - type: archive
        url: https://github.com/libsdl-org/SDL_ttf/releases/download/release-2.24.0/SDL2_ttf-2.24.0.tar.gz
        sha256: 0b2bf1e7b6568adbdbc9bb924643f79d9dedafe061fa1ed687d1d9ac4e453bfd

  - name: libzip
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DBUILD_SHARED_LIBS=OFF
      - -DBUILD_DOC=OFF
      - -DBUILD_EXAMPLES=OFF
      - -DBUILD_OSSFUZZ=OFF
      - -DBUILD_REGRESS=OFF
      - -DBUILD_TOOLS=OFF
      - -DENABLE_BZIP2=OFF
      - -DENABLE_LZMA=OFF
      - -DENABLE_ZSTD=OFF
      - -DENABLE_GNUTLS=OFF
      - -DENABLE_MBEDTLS=OFF
      - -DENABLE_OPENSSL=OFF
    post-install:
      - install -Dm644 ../LICENSE "$NOTICES/libzip"
    sources:
      - type: archive
        url: https://github.com/nih-at/libzip/releases/download/v1.11.4/libzip-1.11.4.tar.xz
        sha256: 8a247f57d1e3e6f6d11413b12a6f28a9d388de110adc0ec608d893180ed7097b

  - name: pugixml
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DBUILD_SHARED_LIBS=OFF
      - -DPUGIXML_BUILD_TESTS=OFF
    post-install:
      - install -Dm644 ../LICENSE.md "$NOTICES/pugixml"
    sources:
      - type: archive
        url: https://github.com/zeux/pugixml/releases/download/v1.15/pugixml-1.15.tar.gz
        sha256: 655ade57fa703fb421c2eb9a0113b5064bddb145d415dd1f88c79353d90d511a

  - name: fmt
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DBUILD_SHARED_LIBS=OFF
      - -DFMT_DOC=OFF
      - -DFMT_TEST=OFF
    post-install:
      - install -Dm644 ../LICENSE* "$NOTICES/fmt"
    sources:
      - type: archive
        url: https://github.com/fmtlib/fmt/archive/refs/tags/11.2.0.tar.gz
        sha256: bc23066d87ab3168f27cef3e97d545fa63314f5c79df5ea444d41d56f962c6af

  - name: nlohmann-json
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DJSON_BuildTests=OFF
    post-install:
      - install -Dm644 ../LICENSE.MIT "$NOTICES/nlohmann-json"
    sources:
      - type: git
        url: https://github.com/nlohmann/json.git
        tag: v3.11.3
        commit: 9cca280a4d0ccf0c08f47a99aa71d1b0e52f8d03

  - name: CLI11
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCLI11_BUILD_DOCS=OFF
      - -DCLI11_BUILD_EXAMPLES=OFF
      - -DCLI11_BUILD_TESTS=OFF
    post-install:
      - install -Dm644 ../LICENSE "$NOTICES/CLI11"
    sources:
      - type: archive
        url: https://github.com/CLIUtils/CLI11/archive/refs/tags/v2.5.0.tar.gz
        sha256: 17e02b4cddc2fa348e5dbdbb582c59a3486fa2b2433e70a0c3bacb871334fd55

  - name: fourcade
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DFOURCADE_APP_ID=@FOURCADE_APP_ID@
      - -DFOURCADE_FALLBACK_FONT=/run/build/fourcade/fallback-font
      - -DFOURCADE_INSTALL_LICENSEDIR=share/licenses/@FOURCADE_APP_ID@
    sources:
      - type: archive
        path: fourcade.tar.gz
      - type: dir
        path: fallback-font
        dest: fallback-font
