- id: design-check
  name: Design Check
  description: Stops a commit that breaks the design system.
  # dist/ holds every library, so there is nothing to install.
  language: script
  entry: dist/cli.js check --staged --new-only
  # It reads the index itself, and a deleted file can break another.
  pass_filenames: false
  always_run: true
  stages: [pre-commit]
