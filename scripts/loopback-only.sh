#!/usr/bin/env bash
# Runs a command in a new network namespace, in which loopback is the only interface.
set -euo pipefail

fail() { echo "$*" >&2; exit 1; }
[[ $(uname) == Linux ]] || fail 'The Home Assistant tests need Linux, for its network namespaces. Use a virtual machine.'

PATH=$PATH:/usr/sbin:/sbin
command -v unshare >/dev/null && command -v ip >/dev/null ||
  fail '`unshare` and `ip` are needed (Debian: `apt-get install util-linux iproute2`).'

flags=(--net)
[[ $EUID -eq 0 ]] || flags+=(--map-root-user)
unshare "${flags[@]}" true ||
  fail 'A network namespace could not be made. Run as root, or allow unprivileged user namespaces (Ubuntu: `sysctl kernel.apparmor_restrict_unprivileged_userns=0`).'

exec unshare "${flags[@]}" sh -c 'ip link set lo up && exec "$@"' sh "$@"
