#!/bin/sh
# Installs what the tests need: the locked packages, and a Chromium where there is none.
set -eu
cd "$(dirname "$0")/.."

[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund

if ! sh scripts/find-browser.sh >/dev/null; then
  if ! command -v apt-get >/dev/null; then
    echo "The tests need Chrome or Chromium: put one on PATH, or name it in CHROME_PATH." >&2
    exit 1
  fi
  [ "$(id -u)" = 0 ] && as_root="" || as_root="sudo"
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium >/dev/null
fi
