name: Tests

on: workflow_call

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
      - run: bash .ci/run

  tracer:
    # It reads private parts of torch. The job above has the release that development uses.
    name: tracer on torch ${{ matrix.release }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - {release: 2.5.1, python: "3.11"}
          - {release: 2.14.1, python: "3.13"}
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - env:
          RELEASE: ${{ matrix.release }}
        run: make test-tracer

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install .
      - run: python .ci/smoke.py
