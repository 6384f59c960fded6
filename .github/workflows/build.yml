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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux on offer, since a build needs a C library as new as its builder's.
          - system: ubuntu-22.04
            program: dist/harvest-table/harvest-table
          - system: windows-latest
            program: dist/harvest-table/harvest-table.exe
          - system: macos-latest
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
          name: harvest-table-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

      - name: Test
        run: python run.py test
      - name: Lint
        if: runner.os == 'Linux'
        run: python run.py lint
      - name: Play the executable
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends openbox xdotool xvfb
          .venv/bin/python -m tools.packaging.playtest dist/*.tar.gz
