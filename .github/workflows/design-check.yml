name: Design Check
on: [pull_request, merge_group]
permissions: { contents: read, checks: write, pull-requests: write }
jobs:
  design:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # The Action as this change has it, on the sample project. The other fixtures are faulty on purpose.
      - uses: ./
        with:
          rules: recommended
          paths: fixtures/sample/head
