name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, since a build needs the glibc that it was made with.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      - name: Install Qt's libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          grep -v '^#' .ci/debian-packages.txt | xargs sudo apt-get install -y
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis -y
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - run: uv sync --locked
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: uv run mazesmith --version | grep -F "mazesmith ${GITHUB_REF_NAME#v} "
      - run: uv run pytest
      - run: uv run packaging/release.py
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
