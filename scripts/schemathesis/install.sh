#!/usr/bin/env bash
# Installs the tests' Schemathesis outside the checkout. Does nothing if these versions are there.
set -euo pipefail
cd "$(dirname "$0")"

fail() { echo "$*" >&2; exit 1; }
cache=${PITCHIN_TEST_CACHE:-$HOME/.cache/pitchin}
[[ $cache == /* ]] || fail 'PITCHIN_TEST_CACHE must be an absolute path.'
# tests/contract/schemathesis.ts works out the same name.
target=$cache/schemathesis-$(cat environment.yml requirements.txt | sha256sum | cut -c1-12)
mkdir -p "$cache"
exec 9>"$cache/install.lock"
flock 9

if [[ ! -e $target/complete ]]; then
  command -v micromamba >/dev/null ||
    fail 'micromamba was not found. See https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html'
  rm -rf "$target"
  micromamba create --quiet --yes --root-prefix "$cache/mamba" --prefix "$target" \
    --override-channels --channel conda-forge --file environment.yml
  "$target/bin/uv" pip install --quiet --no-cache --no-deps --python "$target/bin/python" --requirement requirements.txt
  touch "$target/complete"
fi
echo "Schemathesis is in $target"
