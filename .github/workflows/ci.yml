name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    name: Test on Linux, and build every archive
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: |
            3.11
            3.13
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: dist/
          if-no-files-found: error

  others:
    name: Test on ${{ matrix.system }} with Python ${{ matrix.python }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15]
        python: ["3.11", "3.13"]
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install --constraint constraints.txt uv
      - run: uv pip install --system --constraint constraints.txt --editable . --group dev
      - run: python -m pytest

  start:
    name: Run the commands of the ${{ matrix.archive }} archive
    needs: linux
    runs-on: ${{ matrix.system }}
    timeout-minutes: 10
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows-2025
            archive: windows-x86_64
            program: mazeblocks-console.exe
          - system: macos-15
            archive: macos-arm64
            program: Maze Blocks.app/Contents/MacOS/mazeblocks
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - shell: bash
        env:
          ARCHIVE: ${{ matrix.archive }}
          PROGRAM: ${{ matrix.program }}
        run: |
          unzip -q mazeblocks-*-"$ARCHIVE".zip
          cd mazeblocks-*-"$ARCHIVE"
          "./$PROGRAM" --version
          "./$PROGRAM" levels
          "./$PROGRAM" check classic

  release:
    name: Attach the archives to the release
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, others, start]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - name: Check the version and the checksums
        run: |
          if [ ! -f "mazeblocks-${TAG#v}-linux-x86_64.tar.xz" ]; then
            echo "::error::The tag $TAG is not the version in pyproject.toml."
            exit 1
          fi
          sha256sum --check SHA256SUMS
      - run: gh release view "$TAG" || gh release create "$TAG" --verify-tag --generate-notes
      - run: gh release upload "$TAG" --clobber mazeblocks-* SHA256SUMS
