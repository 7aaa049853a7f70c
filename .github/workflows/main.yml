name: Main

on:
  push:
    branches: [main]
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  releases:
    uses: ./.github/workflows/releases.yml
    with:
      releases: --release all --release newest

  gpu:
    uses: ./.github/workflows/gpu.yml

  tests:
    uses: ./.github/workflows/tests.yml

  newest-libraries:
    if: github.event_name != 'push'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make test-libraries LIBRARIES=newest

  site:
    # Not the GPU job, which waits a day for a runner that is offline. Its report is taken if it
    # is there by now. A failed release must not keep the other results off the site either.
    needs: releases
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with:
          pattern: report-*
          path: reports
          merge-multiple: true
      - if: hashFiles('reports/cuda.json') == ''
        run: echo "No GPU report had arrived, so the site shows the committed CUDA results." >> "$GITHUB_STEP_SUMMARY"
      - run: make results.patch site
        env:
          SITE_URL: ${{ vars.SITE_URL }}
          REPO_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-artifact@v7
        with:
          name: results-patch
          path: results.patch
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: site
    if: ${{ !cancelled() && needs.site.result == 'success' && github.ref == 'refs/heads/main' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
