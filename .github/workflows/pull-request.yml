name: Pull request

on: pull_request

permissions:
  contents: read

concurrency:
  group: pull-request-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  changes:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    outputs:
      entries: ${{ steps.changed.outputs.entries }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - id: changed
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          entries=$(.ci/changed-entries "$BASE")
          echo "entries=${entries//$'\n'/ }" >> "$GITHUB_OUTPUT"

  releases:
    needs: changes
    if: needs.changes.outputs.entries != ''
    uses: ./.github/workflows/releases.yml
    with:
      releases: --release quick
      entries: ${{ needs.changes.outputs.entries }}

  mutants:
    needs: changes
    if: needs.changes.outputs.entries != ''
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - env:
          ENTRIES: ${{ needs.changes.outputs.entries }}
        run: make mutants ARGS="$ENTRIES"

  gpu:
    uses: ./.github/workflows/gpu.yml
