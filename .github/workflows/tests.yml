# Runs the tests on Linux, macOS and Windows. This workflow has not yet run.
name: Tests

on:
  workflow_dispatch:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: make test
        env:
          KARIBU_CHROMIUM: google-chrome

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: make quick

  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install --constraint constraints.txt --editable ".[dev]"
      - name: The engines were compiled
        run: python -c "import karibu, karibu._compiled as built; assert built.is_running()"
      # The other folders' tests use signals, pseudo-terminals or file modes that Windows lacks.
      - run: >-
          python -m pytest -q --numprocesses=auto -m "not slow"
          tests/adapters tests/bots tests/coach tests/engine tests/games tests/table tests/text tests/toy
      - run: >-
          python -m pytest -q --numprocesses=auto -k "not postgresql"
          tests/server/test_backup.py tests/server/test_contract.py tests/server/test_migrating.py
          tests/server/test_socket.py tests/server/test_stored_tables.py tests/server/test_undo.py
      - run: karibu arena jambo strong casual --games 4 --jobs 2
