name: Release
on: workflow_dispatch
permissions: { contents: read }
concurrency: release
jobs:
  checks:
    uses: ./.github/workflows/ci.yml
  dist:
    uses: ./.github/workflows/dist.yml

  # The only job that can write. It installs nothing.
  tag:
    needs: [checks, dist]
    runs-on: ubuntu-latest
    permissions: { contents: write }
    steps:
      - uses: actions/checkout@v7
        with: { fetch-depth: 0 }
      - run: sh scripts/release.sh
