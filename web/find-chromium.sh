#!/bin/sh
# Prints the path of the Chromium to test with, and installs one if there is none.
set -eu

if [ -n "${CHROMIUM:-}" ]; then
  command -v "$CHROMIUM" || { echo "CHROMIUM is set to $CHROMIUM, which is not a program" >&2; exit 1; }
elif command -v chromium || command -v chromium-browser || command -v google-chrome; then
  :
elif [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  apt-get update >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -y chromium >&2
  command -v chromium
else
  npx playwright install chromium >&2
  node -p 'require("@playwright/test").chromium.executablePath()'
fi
