name: Design Check
description: Tells a pull request what it did to the design system, and blocks only what that change broke.
branding:
  icon: layout
  color: blue

inputs:
  github-token:
    description: The token for fetching the base and for the check run, the comment and suggestions.
    default: ${{ github.token }}
  rules:
    description: Packs or pack rules to run, separated by commas, such as recommended. They are added to the config's.
  registry:
    description: The RULES.md of a PDS registry. By default, an installed parley-design skill.
  contract:
    description: The CONTRACT artifact that system rules are judged against. By default, the one among the judged files.
  waivers:
    description: The waiver file. By default, the one that the contract names.
  ledger:
    description: A handoff ledger for the records pack. One that git does not track is read from the checkout.
  level:
    description: The conformance level to verify, L1 to L4. By default, the config's, or else the contract's.
  config:
    description: The config file. By default, design-check.yml at the root or in .github.
  paths:
    description: Files and folders to judge, one a line or separated by commas. The rest still defines tokens.
  impeccable:
    description: A saved impeccable detect --json file whose findings join ours, or run for the installed engine. It turns the slop pack on.
  detector-baseline:
    description: A design-baseline.json, or a JSON report, to compare the tells with. It turns the slop pack on.
  render:
    description: HTML files, built folders, static Storybooks and URLs to judge in a browser. They are added to the config's.
  frame:
    description: The design of each page in render, one a line and in the same order, as ui.pen#Name, ui.figma.json#Name or an HTML mock-up. It turns the walk pack on.
  render-base:
    description: The base's build of each built folder or URL in render, in the same order.
  render-blocks:
    description: Whether rendered findings block a change even where there is no baseline to tell new from old.
    default: "false"
  baseline:
    description: The JSON report of an earlier run, as the baseline of built pages. If the file is missing, this is a first scan.
  browser:
    description: The Chrome or Chromium to drive. By default, CHROME_PATH, or the one on PATH.
  shard:
    description: This job's share of the pages, such as 2/4. It writes its report and posts nothing.
  merge:
    description: A folder with the shards' JSON reports. The job joins them and posts the result, and judges nothing itself.
  policy-from:
    description: Whose config and registry judge a change, base or head. With head, a change can excuse itself.
    default: base
  annotations:
    description: Which findings to annotate. One of new, changed-files or none.
    default: new
  comment:
    description: Whether to keep a comment on the pull request.
    default: "true"
  comment-key:
    description: Gives each job of a matrix a comment, a check run and a tracking issue of its own.
    default: default
  html-artifact:
    description: The name under which a later step uploads `html-path`. The comment then links to it.
  suggestions:
    description: Whether to post fixes as review suggestions.
    default: "true"
  fail-on-debt:
    description: Whether an audit fails on blocking findings and unreadable files that are already in the tree.
    default: "false"
  tracking-issue:
    description: Whether an audit keeps an issue up to date. It does so only with the issues write permission.
    default: "true"
  report:
    description: On workflow_run, the JSON report that the pull request's own run saved.
  checkout-path:
    description: Where in the workspace the repository is, if the checkout was given a path.

outputs:
  gate:
    description: pass or fail, as the step's exit code has it.
  verdict:
    description: What is true of the head as a whole. One of PASS, VIOLATION, NEEDS_REVIEW or UNJUDGEABLE.
  level:
    description: The verified conformance level, or empty.
  findings:
    description: How many findings the head has, old ones included.
  new:
    description: How many the change made or worsened.
  blocking:
    description: How many block the change. In an audit, how many are of a kind that blocks.
  fixed:
    description: How many the change fixed.
  unjudgeable:
    description: How many rules and places could not be decided.
  registry-digest:
    description: The digest of the registry file, or of the packs when there is no registry.
  policy-digest:
    description: The digest of every registry file, every pack and the config.
  report-path:
    description: The path of the JSON report.
  sarif-path:
    description: The path of the SARIF report.
  html-path:
    description: The path of the HTML report.

runs:
  using: node24
  main: dist/index.js
