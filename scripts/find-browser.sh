#!/bin/sh
# Prints the path of the Chrome or Chromium that the tests drive. CHROME_PATH names one that is not on PATH.
for name in "${CHROME_PATH:-}" chromium google-chrome chromium-browser; do
  [ -n "$name" ] && command -v "$name" && exit 0
done
exit 1
