# Tests and builds on each system, and attaches the files to a version's tag. The work is in xtask.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # Programs built on the oldest Ubuntu run on the most Linux systems.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: cargo xtask test
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.os }}
          path: dist/release/
      - uses: actions/upload-artifact@v4
        if: runner.os == 'macOS'
        with:
          name: apple-plugins
          path: dist/plugins/

  # The Godot and Unity packages hold every platform's library, and only a Mac links Apple's.
  engines:
    needs: build
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: apple-plugins
          path: dist/plugins/
      - run: cargo xtask dist godot unity release
      - uses: actions/upload-artifact@v4
        with:
          name: release-engines-all
          path: |
            dist/release/janggi-godot-*
            dist/release/janggi-unity-*

  attach:
    if: github.ref_type == 'tag'
    needs: engines
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
      # Every system builds the packages and the pages. The last copy of each stays.
      - run: mkdir files && for os in windows macos ubuntu engines; do cp release-"$os"-*/* files; done
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes files/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
