# Pushing the tag v<version in package.json> builds the three downloads, plays each, and attaches them to a release.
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
  download:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # This is the Node that goes into the download. Its support ends in April 2028.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          check-latest: true
      - name: The tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(jq --join-output .version package.json)"
      - run: npm ci --no-audit --no-fund
      - run: .ci/download
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/*.zip
          if-no-files-found: error

  release:
    needs: download
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.zip --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
