# Runs .ci/run on each change. A tag such as v0.1.0 also becomes a release, with the builds attached.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: debian:12
      options: --init --shm-size 1g # Tests wait for the servers that they end, and Chromium draws in /dev/shm.
    steps:
      - name: Install git
        run: |
          apt-get -qq update
          apt-get -qq install --no-install-recommends git ca-certificates
          git config --system safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # A test compares the released names with those of each tag.
      - run: .ci/run
      - name: Gather the builds
        run: |
          mkdir builds
          cp build/package/*.deb build/package/*.tar.gz build/bin/*.nds build/bin/*.z64 build/bin/*.dol build/bin/*.3dsx builds
          cmake --install build/pc --prefix installed
          tar -czf builds/licences.tar.gz -C installed/share/doc/workshop64 copyright licences
      - name: Check that the tag is the engine's version
        if: github.ref_type == 'tag'
        run: build/bin/ws64 --version | grep -F "workshop64 ${GITHUB_REF_NAME#v} "
      - uses: actions/upload-artifact@v4
        with:
          name: builds
          path: builds

  release:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: builds
      - name: Attach them to the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./*
