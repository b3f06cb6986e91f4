#!/usr/bin/env bash
# check.sh [PACKAGE...]: makes each package, installs it outside the checkout, and plays its games by script.
# A PACKAGE is the name of a script in checks/; by default, all. It is for Debian, and installs what it needs.
set -euo pipefail
# shellcheck source=cmake/packaging/common.sh
source "$(dirname "$0")/common.sh"

known=()
for script in "$packaging"/checks/*.sh; do
    [ ! -x "$script" ] || known+=("$(basename "$script" .sh)")
done
[ $# != 0 ] || set -- "${known[@]}"
for name in "$@"; do
    [ -x "$packaging/checks/$name.sh" ] || fail "there is no package \"$name\"; there are: ${known[*]}"
done

mkdir -p "$output"
status=0
for name in "$@"; do
    log=$output/check-$name.log
    start=$SECONDS
    printf '%-10s ' "$name"
    if "$packaging/checks/$name.sh" >"$log" 2>&1 </dev/null; then
        echo "passed in $((SECONDS - start)) s"
    else
        echo "FAILED; $log ends:"
        tail -n 20 "$log" | sed 's/^/    /'
        status=1
    fi
done
exit $status
