name: CI
on:
  workflow_call:
  pull_request:
  push:
    branches: [main]
permissions: { contents: read }
jobs:
  checks:
    runs-on: ubuntu-latest
    strategy:
      matrix: { node: [20, 24] }
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with: { node-version: "${{ matrix.node }}", cache: npm }
      - run: npm test
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run check:imports

  workflows:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: go install github.com/rhysd/actionlint/cmd/actionlint@latest
      - run: PATH="$(go env GOPATH)/bin:$PATH" npm run check:workflows
