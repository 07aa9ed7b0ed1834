# Builds the packages on Debian, tries them on real Linux, Windows and macOS, and attaches them to a tag.
name: build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # The tests make namespaces of their own.
      options: --privileged
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git curl bzip2
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ~/.cache/bh-tests
          key: libraries-${{ hashFiles('scripts/lib/*.sh') }}
      - run: .ci/run
      - name: Package with the extension's lasting key
        if: startsWith(github.ref, 'refs/tags/')
        env:
          KEY: ${{ secrets.CRX_KEY }}
        run: |
          printf '%s\n' "$KEY" >"$RUNNER_TEMP/key.pem"
          CRX_KEY="$RUNNER_TEMP/key.pem" scripts/package build/packages
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/packages
      - uses: actions/upload-artifact@v4
        with:
          name: windows-tests
          path: build-windows/tests/**/*_test.exe

  linux:
    needs: debian
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: sudo snap install chromium
      - run: tar -xzf bh-*-linux-"$(uname -m)".tar.gz --one-top-level=unpacked --strip-components=1
      - run: npm ci && BH_BROWSER_PATH=/snap/bin/chromium node tests/real-system.mjs unpacked/bin/bh

  windows:
    needs: debian
    runs-on: windows-2022
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: made
      - name: The unit tests, and those that only Windows can judge
        run: find made/windows-tests -name '*_test.exe' -print0 | xargs -0 -n 1 env
      - run: unzip -j made/packages/bh-*-windows-x86_64.zip '*/bh.exe'
      - run: npm ci && node tests/real-system.mjs bh.exe

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: brew install meson ninja pkgconf cmark-gfm glib jansson libcsv libwebsockets libyaml openssl@3 quickjs
      - name: Build
        run: |
          prefix=$(brew --prefix)
          CFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" meson setup build -Dstatic=false -Dquickjs="$prefix"
          ninja -C build bh unit
      # A socket's path holds 103 bytes there.
      - run: TMPDIR=/tmp meson test -C build --print-errorlogs
      - run: npm ci && TMPDIR=/tmp node tests/real-system.mjs build/bh

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
