#!/usr/bin/env bash
# Home Assistant's tests need a network of their own and mostly wait, so they run beside the others.
set -uo pipefail

home_log=$(mktemp)
trap 'rm -f "$home_log"' EXIT
npm run test:home >"$home_log" 2>&1 &
home=$!

status=0
npx vitest run --project real --project real-alone || status=1
npm run schemathesis || status=1
wait "$home" || status=1
cat "$home_log"
exit "$status"
