name: Build, test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  # The packages for Linux and Windows are made on Debian 12, whose C library sets the AppImage's floor.
  debian:
    name: ${{ matrix.system }}, on Debian
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        system: [linux, windows]
    env:
      XDG_CACHE_HOME: /cache
      CCACHE_MAXSIZE: 1G
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git zstd
      - uses: actions/checkout@v5
      - run: git config --global safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache@v5
        with:
          path: /cache/ccache
          key: ccache-${{ matrix.system }}-${{ github.sha }}
          restore-keys: ccache-${{ matrix.system }}-

      - name: Test on Linux
        if: matrix.system == 'linux'
        run: cmake/test.sh
      - name: Make the .deb, the source archive and the AppImage
        if: matrix.system == 'linux'
        env:
          RUNTIME_RELEASE: "20251108"
          RUNTIME_SHA256: 2fca8b443c92510f1483a883f60061ad09b46b978b2631c807cd873a47ec260d
        run: |
          cmake/packaging/deb.sh
          cmake/packaging/source.sh
          project=https://github.com/AppImage/type2-runtime
          curl -fsSL -o build/runtime "$project/releases/download/$RUNTIME_RELEASE/runtime-x86_64"
          curl -fsSL -o build/runtime.LICENSE "$project/raw/$RUNTIME_RELEASE/LICENSE"
          sha256sum --check <<<"$RUNTIME_SHA256  build/runtime"
          cmake/packaging/appimage/package.sh build/runtime build/runtime.LICENSE
          python3 cmake/packaging/play_games.py -- build/AppDir/AppRun

      - name: Make the zip for Windows
        if: matrix.system == 'windows'
        run: cmake/packaging/windows/package.sh

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: build/packages
          if-no-files-found: error

  windows-zip:
    name: The zip, played on Windows
    needs: debian
    runs-on: windows-latest
    timeout-minutes: 15
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: windows
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: |
          python -m pip install pillow numpy
          unzip -q fourcade-*.zip -d unpacked
          python cmake/packaging/play_games.py -- unpacked/*/fourcade.com

  vcpkg:
    name: ${{ matrix.preset }}, with vcpkg
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - { preset: msvc, runner: windows-latest }
          - { preset: macos, runner: macos-latest }
    env:
      PRESET: ${{ matrix.preset }}
      PYTHONUTF8: "1"
      VCPKG_DEFAULT_BINARY_CACHE: ${{ github.workspace }}/build/vcpkg-cache
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/cache@v5
        with:
          path: build/vcpkg-cache
          key: vcpkg-${{ matrix.preset }}-${{ hashFiles('vcpkg.json') }}
      - name: Fetch the tools
        run: |
          python -m pip install pillow numpy fonttools
          mkdir -p build/vcpkg-cache
          git clone --quiet https://github.com/microsoft/vcpkg build/vcpkg

      - name: Build with MSVC
        if: matrix.preset == 'msvc'
        shell: cmd
        run: |
          for /f "delims=" %%f in ('vswhere -latest -find VC\Auxiliary\Build\vcvars64.bat') do call "%%f"
          set VCPKG_ROOT=%GITHUB_WORKSPACE%\build\vcpkg
          cmake --preset msvc && cmake --build --preset msvc
      - name: Make Fourcade.app
        if: matrix.preset == 'macos'
        env:
          VCPKG_ROOT: ${{ github.workspace }}/build/vcpkg
        run: cmake/packaging/macos/package.sh -DBUILD_TESTING=ON

      # Many of the play-throughs lean on Linux, so the installed copy is played in their place.
      - name: Test
        run: ctest --preset "$PRESET" --exclude-regex '^play/'
      - name: Play on Windows
        if: matrix.preset == 'msvc'
        run: |
          cmake --install build/msvc --prefix build/installed
          python cmake/packaging/play_games.py --english -- build/installed/fourcade.com
      - name: Play on macOS
        if: matrix.preset == 'macos'
        run: python cmake/packaging/play_games.py -- build/macos/Fourcade.app/Contents/MacOS/fourcade

      - uses: actions/upload-artifact@v6
        if: matrix.preset == 'macos'
        with:
          name: macos
          path: build/packages
          if-no-files-found: error
