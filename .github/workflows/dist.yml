name: dist is current
on:
  workflow_call:
  pull_request:
  push:
    branches: [main]
permissions: { contents: read }
jobs:
  dist:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with: { node-version: 24, cache: npm }
      - run: npm ci
      - run: npm run check:dist
