name: GPU

on:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  verify:
    # The runner is somebody's machine: code from a fork never reaches it.
    if: >-
      vars.GPU_RUNNER != '' &&
      (github.event_name != 'pull_request' ||
      github.event.pull_request.head.repo.full_name == github.repository)
    runs-on: ${{ vars.GPU_RUNNER || 'no-gpu-runner' }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The runner's own Python and torch, which fit its driver.
      - run: python3 tools/gpu_report.py --minutes 80
      - if: ${{ !cancelled() && hashFiles('reports/cuda.json') != '' }}
        run: PYTHONPATH=.:$(echo .cache/gpu-report-*) python3 .ci/annotate.py reports/cuda.json
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: report-cuda
          path: reports/

  skipped:
    needs: verify
    if: ${{ !cancelled() && needs.verify.result == 'skipped' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - run: >-
          echo "Nothing was run on a GPU: the variable GPU_RUNNER is not set, or the code is from a fork."
          >> "$GITHUB_STEP_SUMMARY"
