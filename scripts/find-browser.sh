#!/bin/sh
# Prints the path of the Chrome or Chromium that the tests drive. CHROME_PATH names one that is not on PATH.
# On GitHub's Ubuntu runners only Chrome has a sandbox, so it comes first.
for name in "${CHROME_PATH:-}" google-chrome chromium chromium-browser; do
  [ -n "$name" ] && command -v "$name" && exit 0
done
exit 1
