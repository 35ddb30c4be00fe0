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
      - run: cargo xtask test
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.os }}
          path: dist/release/

  attach:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
      # Every system builds the npm packages and the pages. Linux's copy comes last, and stays.
      - run: mkdir files && for os in windows macos ubuntu; do cp release-"$os"-*/* files; done
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes files/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
