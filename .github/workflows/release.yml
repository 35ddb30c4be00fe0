# Tests and builds on each system, and attaches the files to a version's tag. The work is in xtask.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

# xtask reads this too: only under this Rust do warnings fail the tests.
env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-26]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # It installs the old glibc that Linux files are linked against.
      - uses: mamba-org/setup-micromamba@v3
        if: runner.os == 'Linux'
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --no-self-update
      - run: cargo xtask test
      - run: cargo xtask dist
      - run: cargo xtask test release
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.os }}
          path: dist/release/
      - uses: actions/upload-artifact@v6
        if: runner.os == 'macOS'
        with:
          name: apple-plugins
          path: dist/plugins/

  # The files that hold machine code, for ARM Linux.
  arm:
    runs-on: ubuntu-24.04-arm
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --no-self-update
      - run: cargo xtask test python c release
      - uses: actions/upload-artifact@v6
        with:
          name: release-arm-linux
          path: dist/release/*aarch64*

  # The Godot and Unity packages hold every platform's library, and only a Mac links Apple's.
  engines:
    needs: build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: apple-plugins
          path: dist/plugins/
      - uses: mamba-org/setup-micromamba@v3
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --no-self-update
      - run: cargo xtask dist godot unity
      - run: cargo xtask test release
      - uses: actions/upload-artifact@v6
        with:
          name: release-engines-all
          path: |
            dist/release/janggi-godot-*
            dist/release/janggi-unity-*

  attach:
    if: github.ref_type == 'tag'
    needs: [engines, arm]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
      # Every system builds the packages and the pages. The last copy of each stays.
      - run: mkdir files && for os in windows macos arm ubuntu engines; do cp release-"$os"-*/* files; done
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes files/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
