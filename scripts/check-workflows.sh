#!/bin/sh
# Runs actionlint on our workflows and on each one in the docs, against action.yml's own inputs and outputs.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
git init --quiet
cp -R "$root/.github" "$root/action.yml" "$root/dist" .

# A fenced YAML block with a `jobs:` key is a workflow.
awk '
  /^```yaml/ { text = ""; inside = 1; next }
  /^```/ { if (inside && text ~ /\njobs:/) printf "%s", text > (".github/workflows/docs-" ++count ".yml"); inside = 0 }
  inside { sub(/OWNER\/design-check@v1/, "./"); text = text $0 "\n" }
' "$root/README.md" "$root"/docs/*.md

ls .github/workflows/docs-1.yml >/dev/null
actionlint -oneline -shellcheck= -pyflakes=
echo "actionlint passes $(ls .github/workflows | wc -l) workflows."
