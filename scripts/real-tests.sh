#!/usr/bin/env bash
# Browser tests wait a good deal, so the suites that cannot share their workers run beside them.
set -uo pipefail

log=$(mktemp)
trap 'rm -f "$log"' EXIT
beside() {
  local status=0
  npm run test:home || status=1
  npx vitest run --project real-alone || status=1
  npm run schemathesis || status=1
  return "$status"
}
beside >"$log" 2>&1 &
others=$!

status=0
npx vitest run --project real || status=1
wait "$others" || status=1
cat "$log"
exit "$status"
