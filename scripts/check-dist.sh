#!/bin/sh
# Fails when the committed dist/ is not what the source builds.
set -eu
cd "$(dirname "$0")/.."
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
node scripts/bundle.mjs "$fresh/dist"
if diff -rq "$fresh/dist" dist; then
  echo "dist/ is current."
else
  echo "dist/ is stale: run 'npm run bundle' and commit it." >&2
  exit 1
fi
