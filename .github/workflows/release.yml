name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        # The Linux archive needs a glibc as new as its builder's, so that one is pinned.
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.100 --profile minimal && rustup default 1.100
      - name: Check that the tag is the version in Cargo.toml
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - run: scripts/release
      - name: Try the program
        run: target/release/darkways solve --seed 7
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/darkways-*
          if-no-files-found: error

  # A draft, which nobody sees until it is published by hand.
  draft:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          (cd dist && sha256sum darkways-* >SHA256SUMS)
          awk '/^## / { n++; next } n == 1' CHANGELOG.md >"$RUNNER_TEMP/notes.md"
          gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag \
            --title "Darkways ${GITHUB_REF_NAME#v}" --notes-file "$RUNNER_TEMP/notes.md"
