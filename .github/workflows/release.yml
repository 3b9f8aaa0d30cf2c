# Builds every package from a tag such as v1.2.3, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the version in Cargo.toml
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  linux-and-windows:
    needs: version
    runs-on: ubuntu-latest
    # Debian 12's C library is old enough for the tarball.
    container: rust:1.95-bookworm
    strategy:
      matrix:
        package: [deb, tarball, windows]
    steps:
      - uses: actions/checkout@v4
      - run: scripts/build-${{ matrix.package }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.package }}
          path: target/dist/*
          if-no-files-found: error

  macos:
    needs: version
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: scripts/build-macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: target/dist/*
          if-no-files-found: error

  publish:
    needs: [linux-and-windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum -- wuzi* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Wuzi ${GITHUB_REF_NAME#v}" wuzi* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
