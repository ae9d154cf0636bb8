name: Tests and standalone builds

on:
  workflow_dispatch:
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
        include:
          - { os: ubuntu-24.04, folder: Fourfold, program: Fourfold/Fourfold }
          - { os: windows-latest, folder: Fourfold, program: Fourfold/Fourfold.exe }
          - { os: macos-latest, folder: Fourfold.app, program: Fourfold.app/Contents/MacOS/Fourfold }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python -m pip install -r requirements.txt -r tests/requirements-test.txt -r tools/release/requirements-build.txt
      - run: python -m pytest -q -n auto
      - run: python -m PyInstaller --noconfirm tools/release/fourfold.spec
      - run: python -m tools.release.check_package --program dist/${{ matrix.program }}
      # An artifact would lose the links and the permission to run.
      - run: tar -czf fourfold-${{ runner.os }}-${{ runner.arch }}.tar.gz -C dist ${{ matrix.folder }}
      - uses: actions/upload-artifact@v7
        with:
          name: fourfold-${{ runner.os }}-${{ runner.arch }}
          path: fourfold-${{ runner.os }}-${{ runner.arch }}.tar.gz
