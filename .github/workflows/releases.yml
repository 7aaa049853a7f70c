name: Releases

on:
  workflow_call:
    inputs:
      releases:
        description: Arguments that choose the releases for `python -m repro matrix`.
        type: string
        required: true
      entries:
        description: Ids, separated by spaces. Empty means the whole catalog.
        type: string
        default: ""

permissions:
  contents: read

jobs:
  plan:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    outputs:
      matrix: ${{ steps.list.outputs.matrix }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make .venv/tools
      - id: list
        env:
          RELEASES: ${{ inputs.releases }}
        run: |
          read -ra releases <<< "$RELEASES"
          matrix=$(.venv/bin/python -m repro matrix --list "${releases[@]}")
          echo "matrix=$matrix" >> "$GITHUB_OUTPUT"

  verify:
    name: torch ${{ matrix.release }}
    needs: plan
    # Pinned: the glibc of later Ubuntus refuses the libraries of torch 1.13.1 and 2.3.1.
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        release: ${{ fromJSON(needs.plan.outputs.matrix).releases }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
      - run: make .venv/tools
      - env:
          RELEASE: ${{ matrix.release }}
          ENTRIES: ${{ inputs.entries }}
        run: |
          read -ra entries <<< "$ENTRIES"
          .venv/bin/python -m repro matrix --again --release "$RELEASE" --reports reports "${entries[@]}"
      - if: ${{ !cancelled() && hashFiles('reports/*.json') != '' }}
        run: .venv/bin/python .ci/annotate.py reports/*.json
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: report-${{ matrix.release }}
          path: reports/
