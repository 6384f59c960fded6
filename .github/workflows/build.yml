name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # A build needs a C library as new as its builder's, so the builder must not change with the runner.
    container:
      image: python:3.11-slim-bookworm
      options: --init # The playtest kills the game, and something must collect its processes.
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Test, lint, build and play
        run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: harvest-table-Linux-X64
          path: dist/*.tar.gz
          if-no-files-found: error

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows-latest
            program: dist/harvest-table/harvest-table.exe
          - system: macos-latest
            program: dist/Harvest Table.app/Contents/MacOS/harvest-table
          - system: macos-15-intel
            program: dist/Harvest Table.app/Contents/MacOS/harvest-table
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements*.txt

      - name: Build
        run: python run.py build
      - name: Simulate in the executable
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          "$PROGRAM" simulate hoppers --games 4 --jobs 2 --json | grep wins_by_bot
      - uses: actions/upload-artifact@v4
        with:
          name: harvest-table-${{ runner.os }}-${{ runner.arch }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

      - name: Test
        run: python run.py test
